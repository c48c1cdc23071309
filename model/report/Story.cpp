#include "model/report/Story.h"

#include "model/game/session/GameSession.h"
#include "model/game/state/VerdictText.h"

namespace vaward {
namespace {

Message withUnitNames(Message message, const GameState &state)
{
    const Piece *unit = message.kind == Message::Kind::Verbatim ? state.piece(message.key) : nullptr;
    if (unit && unit->isUnit())
        return Message::list({message, state.identity(*unit).name}, " ");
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
    for (const Message &later : std::exchange(correction.news, correction.newsThen)) {
        if (!correction.news.contains(later))
            correction.news.append(later);
    }
    return correction;
}

/// What a correction takes back never happened, so neither it nor its undoing is told.
void forgetWhatIsUndone(QMap<int, ToldStep> &steps, const QList<Message> &correctionsNews)
{
    static const QMultiHash<QString, QString> undoes{
        {Message::tr("%1 is on the table.").key, Message::tr("%1 is destroyed.").key},
        {Message::tr("%1 is on the table.").key, Message::tr("%1 has fallen.").key},
        {Message::tr("%1 may shoot and attack again.").key,
         Message::tr("%1 may no longer shoot or attack.").key}};
    for (const Message &undoing : correctionsNews) {
        if (!undoes.contains(undoing.key))
            continue;
        for (ToldStep &step : steps) {
            step.account.news.removeIf([&](const Message &news) {
                return news == undoing
                       || (undoes.contains(undoing.key, news.key) && news.arguments == undoing.arguments);
            });
        }
    }
}

/// The report opens with the result, so the story gives only its headline, and no result that did not last.
void shortenResults(QMap<int, ToldStep> &steps, const GameState &state)
{
    for (ToldStep &step : steps) {
        for (Message &news : step.account.news) {
            if (news.kind == Message::Kind::List && news.key == ". ")
                news = state.result && news == verdictText(state) ? Message::list({state.headline, {}}, ".")
                                                                  : Message();
        }
        step.account.news.removeAll(Message());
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
        const QList<Message> news = account.news;
        if (corrects)
            account = inPlaceOf(session.account(place), account);
        account.title = withUnitNames(account.title, session.state());
        const bool passesTime =
            verb == "next" || verb == "endturn" || verb == "phase"
            || session.game().steps[index].command.startsWith("skip n", Qt::CaseInsensitive);
        if (verb == "strike")
            steps.remove(place);
        else
            steps.insert(place, {account, passesTime && account.news.isEmpty() && account.note.isEmpty()});
        if (corrects)
            forgetWhatIsUndone(steps, news);
    }
    shortenResults(steps, session.state());
    return steps.values();
}

} // namespace vaward
