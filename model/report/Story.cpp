#include "model/report/Story.h"

#include "model/game/GameSession.h"

namespace vaward {
namespace {

Message withUnitNames(Message message, const GameState &state)
{
    const Piece *unit = message.kind == Message::Kind::Verbatim ? state.piece(message.key) : nullptr;
    if (unit && unit->isUnit())
        return Message::list({message, unit->name}, " ");
    for (Message &argument : message.arguments)
        argument = withUnitNames(argument, state);
    return message;
}

/// As if it had been made at the time, without the heading that names the step.
StepAccount inPlaceOf(const StepAccount &original, StepAccount correction)
{
    correction.turn = original.turn;
    correction.side = original.side;
    correction.title = correction.title.arguments.value(1, correction.title);
    QList<Message> news = correction.newsThen;
    for (const Message &later : std::as_const(correction.news)) {
        if (!news.contains(later) && later.key != Message::tr("%1 is on the table.").key)
            news.append(later);
    }
    correction.news = news;
    return correction;
}

/// The report opens with the result, so the story gives only its headline.
void shortenResult(StepAccount &account, const std::optional<Verdict> &result)
{
    for (Message &news : account.news) {
        if (result && news.arguments == QList{result->headline, result->why})
            news = Message::list({result->headline, {}}, ".");
    }
}

} // namespace

QList<ToldStep> storyOf(const GameSession &session)
{
    QMap<int, ToldStep> steps;
    for (int index = 0; index < session.game().head; ++index) {
        StepAccount account = session.account(index);
        const QString verb = session.game().steps[index].command.section(' ', 0, 0);
        const bool corrects = account.corrects > 0 && account.corrects <= index;
        const int place = corrects ? account.corrects - 1 : index;
        if (verb == "strike") {
            steps.remove(place);
            continue;
        }
        if (corrects)
            account = inPlaceOf(session.account(place), account);
        account.title = withUnitNames(account.title, session.state());
        shortenResult(account, session.state().result);
        const bool passesTime = verb == "next" || verb == "endturn" || verb == "phase";
        steps.insert(place, {account, passesTime && account.news.isEmpty() && account.note.isEmpty()});
    }
    return steps.values();
}

} // namespace vaward
