#include "model/game/Victory.h"
#include "model/game/commands/Commands.h"
#include "model/game/commands/Play.h"

namespace vaward {
namespace {

void endWith(Play &play, const Verdict &verdict, const Message &title)
{
    play.state.result = verdict;
    play.state.playingOn = false;
    play.account.title = title;
}

} // namespace

void commands::concede(Play &play)
{
    const SideId side = Play::side(play.word(0));
    const Battle battle = play.battle();
    const Message why = Message::tr("%1 conceded.").arg(battle.sideName(side));
    endWith(
        play,
        verdictFor(battle, Verdict::Cause::Concession, enemyOf(side), VictoryCondition::Grade::Major, why),
        Message::tr("Concession"));
}

void commands::draw(Play &play)
{
    endWith(play,
            verdictFor(play.battle(), Verdict::Cause::Agreement, std::nullopt, VictoryCondition::Grade::Major,
                       Message::tr("The players agreed on it.")),
            Message::tr("The game was ended"));
}

void commands::time(Play &play)
{
    endWith(play, finalVerdict(play.battle(), Verdict::Cause::OutOfTime), Message::tr("The game was ended"));
}

void commands::win(Play &play)
{
    using Grade = VictoryCondition::Grade;
    const SideId side = Play::side(play.word(0));
    const Grade grade = play.command.arguments.size() > 1 ? Play::choice<Grade>(play.word(1)) : Grade::Major;
    Message why = Message::tr("The players judged it so.");
    for (const VictoryCondition &condition : play.game.scenario.victory) {
        if (condition.kind == VictoryCondition::Kind::Judged && condition.grade == grade
            && condition.side != enemyOf(side))
            why = Message::tr("As the players judged: %1").arg(condition.text);
    }
    endWith(play, verdictFor(play.battle(), Verdict::Cause::Agreement, side, grade, why),
            Message::tr("The game was ended"));
}

void commands::playon(Play &play)
{
    if (!play.state.isOver())
        Play::refuse(Tr::tr("The game is not over."));
    play.state.playingOn = true;
    play.account.title = Message::tr("Playing on");
}

} // namespace vaward
