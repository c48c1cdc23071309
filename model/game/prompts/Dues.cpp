#include "model/game/GameSession.h"
#include "model/game/prompts/Offers.h"
#include "model/game/record/StateFields.h"
#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"
#include "rules/procedure/Rolls.h"

// The part of GameSession that turns what is pending into lines with actions.

namespace vaward {
namespace {

Action skipping(const Pending &pending, const QString &label)
{
    return {label, "skip " + wordFor(pending.kind) + ' '
                       + (pending.piece.isEmpty() ? QString(letterOf(pending.side)) : pending.piece)};
}

QString nameByCode(const Battle &battle, const PieceCode &code)
{
    const Piece *piece = battle.state.piece(code);
    return piece ? labelOf(*piece).shown() : code;
}

Due firstMoveDue(const Battle &battle, const Pending &pending)
{
    Due due{Tr::tr("Turn %1: who goes first?").arg(battle.state.turn)};
    for (const SideId side : bothSides)
        due.actions.append({battle.sideName(side).shown(), sideCommand("first", side)});
    const Routine *routine = battle.firstMoveRoutine();
    if (pending.kind == Pending::Kind::Choice) {
        due.text = Tr::tr("%1 won the roll, and may choose who goes first.")
                       .arg(battle.sideName(pending.side).shown());
        due.side = pending.side;
    } else if (routine && routine->kind == Routine::Kind::CardDraw) {
        due.actions.prepend({Tr::tr("Draw for us"), "first roll"});
    } else if (routine) {
        due.actions.prepend(
            {routine->kind == Routine::Kind::Initiative ? Tr::tr("Roll for initiative") : Tr::tr("Roll off"),
             "first"});
    }
    return due;
}

Due moraleDue(const Battle &battle, const Pending &pending)
{
    const BreakRule &rule = battle.rules().breakRule;
    const Side &side = battle.scenario.side(pending.side);
    const Faces faces = facesThatBeat(pending.number, side.moraleBonus);
    QString needs = bandsText(battle.test(rule.test)).shown();
    if (rule.kind == BreakRule::Kind::RollsEachLoss) {
        needs = faces.count() == 0
                    ? Tr::tr("no die can save it")
                    : Tr::tr("%n {die|dice}, and one must show %1", nullptr, battle.moraleDice(pending.side))
                          .arg(facesText(faces).shown());
    }
    const QString command = sideCommand("morale", pending.side);
    return {Tr::tr("%1 must roll for morale (%2).").arg(battle.sideName(pending.side).shown(), needs),
            pending.side,
            {{Tr::tr("Roll"), command},
             {Tr::tr("Passed"), command + " passed"},
             {Tr::tr("Failed"), command + " failed"}}};
}

Due testDue(const Battle &battle, const Pending &pending)
{
    const Test test = battle.test(pending.test);
    const QString who = nameByCode(battle, pending.piece);
    Due due{.side = pending.side, .actions = {skipping(pending, Tr::tr("Skip"))}};
    if (pending.kind == Pending::Kind::ArmyTest) {
        due.text = Tr::tr("%1 has fallen. %2 for every unit of %3.")
                       .arg(who, test.name.shown(), battle.sideName(pending.side).shown());
        due.checklist =
            checklistFor(battle, sideCommand("test", pending.side), test, battle.unitsOf(pending.side));
    } else {
        due.text =
            Tr::tr("The spell of %1: %2 for %n unit(s) in range, enemies first.", nullptr, pending.number)
                .arg(who, test.name.shown());
        due.checklist = checklistFor(battle, "test", test,
                                     battle.unitsOf(enemyOf(pending.side)) + battle.unitsOf(pending.side));
        due.checklist->pick = pending.number;
    }
    return due;
}

Due pursuitDue(const Battle &battle, const Pending &pending)
{
    QString pursuer = pending.piece;
    // A pursuer has the situations that count for a first strike only, such as charging.
    for (const Tag &tag : battle.rules().tagsOf(Tag::Kind::Situation)) {
        if (tag.fleeting && tag.onlyFor.isEmpty() && battle.rules().course.bothStrike)
            pursuer += ',' + tag.id.text();
    }
    return {Tr::tr("%1 may pursue %2.").arg(pending.piece, pending.other),
            pending.side,
            {{Tr::tr("It catches up"), "melee " + pursuer + ' ' + pending.other},
             skipping(pending, Tr::tr("No pursuit"))}};
}

Due partingBlowDue(const Battle &battle, const Pending &pending)
{
    const QList<Target> targets{
        pieceTarget(Tr::tr("Choose the attacker"), battle.unitsOf(pending.side)),
        pieceTarget(Tr::tr("Choose the target"), battle.unitsOf(enemyOf(pending.side)))};
    return {
        Tr::tr("%1 may make one free attack as the enemy routs.").arg(battle.sideName(pending.side).shown()),
        pending.side,
        {{Tr::tr("Melee"), "melee", targets},
         {Tr::tr("Shooting"), "shoot", targets},
         skipping(pending, Tr::tr("Skip"))}};
}

Due dueFor(const Battle &battle, const Pending &pending)
{
    const QString who = nameByCode(battle, pending.piece);
    const Action skip = skipping(pending, Tr::tr("Skip"));
    using enum Pending::Kind;
    switch (pending.kind) {
    case First:
    case Choice:
        return firstMoveDue(battle, pending);
    case Morale:
        return moraleDue(battle, pending);
    case ArmyTest:
    case SpellTest:
        return testDue(battle, pending);
    case Raise:
        return {Tr::tr("%1 raises up to %n dead unit(s) in range.", nullptr, pending.number).arg(who),
                pending.side,
                {{Tr::tr("Choose them"),
                  "raise",
                  {pieceTarget(Tr::tr("Choose the dead units"), battle.piecesWhere(mayBeRaised),
                               pending.number)}},
                 skip}};
    case Capture:
        return {Tr::tr("%1 is alone against %2, and rolls for capture when all melee is over.")
                    .arg(who, pending.other),
                pending.side,
                {{Tr::tr("Roll for capture"), "capture " + pending.piece}, skip}};
    case Unmasked:
        return {Tr::tr("%1 is unmasked, and must fight %2.").arg(who, pending.other),
                pending.side,
                {{Tr::tr("Fight"), "melee " + pending.piece + ' ' + pending.other}, skip}};
    case Retreat:
        return {Tr::tr("%1 rolls for its retreat.").arg(who),
                pending.side,
                {{Tr::tr("Roll"), "retreat " + pending.piece}, skip}};
    case Pursuit:
        return pursuitDue(battle, pending);
    case PartingBlow:
        return partingBlowDue(battle, pending);
    case Notice:
        break;
    }
    return {pending.text.shown(), pending.side, {skipping(pending, Tr::tr("Noted"))}};
}

/// Lower is more pressing.
int urgencyOf(const Pending &pending)
{
    using enum Pending::Kind;
    if (pending.kind == Notice)
        return 2;
    return pending.kind == First || pending.kind == Choice || pending.kind == Capture ? 1 : 0;
}

QList<Due> duesOnceOver(const Battle &battle)
{
    QList<Due> dues;
    for (const Pending &pending : battle.state.pending) {
        if (pending.kind == Pending::Kind::Notice && pending.number > 0)
            dues.append(dueFor(battle, pending));
    }
    if (const Pending *blow = battle.pending(Pending::Kind::PartingBlow))
        dues.append(partingBlowDue(battle, *blow));
    const Verdict::Cause cause = battle.state.result->cause;
    if (const QList<Action> claims = judgedVictories(battle);
        !claims.isEmpty() && (cause == Verdict::Cause::TurnLimit || cause == Verdict::Cause::OutOfTime)) {
        QStringList texts;
        for (const VictoryCondition &condition : battle.scenario.victory) {
            if (condition.kind == VictoryCondition::Kind::Judged)
                texts.append(condition.text);
        }
        dues.append({Tr::tr("For you to judge: %1").arg(texts.join(" · ")), std::nullopt, claims});
    }
    return dues;
}

} // namespace

QList<Due> GameSession::dues() const
{
    const Battle now = battle();
    if (m_state.isOver())
        return duesOnceOver(now);
    QList<Pending> pending = m_state.pending;
    std::ranges::stable_sort(pending, {}, urgencyOf);
    QList<Due> list;
    for (const Pending &each : std::as_const(pending))
        list.append(dueFor(now, each));
    if (now.pending(Pending::Kind::First) || now.pending(Pending::Kind::Choice))
        return list;
    // Arrivals raise the break point, and so may spare an army the roll with which its turn begins.
    const bool arrivalsFirst = rules().breakRule.kind == BreakRule::Kind::RollsEachTurn;
    list = arrivalsFirst ? arrivalDues(now) + list : list + arrivalDues(now);
    return list + (now.phase().melee ? meleesDue(*this, now) : QList<Due>()) + routineDues(now);
}

} // namespace vaward
