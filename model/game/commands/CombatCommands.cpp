#include "model/game/commands/CombatSetup.h"
#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/game/commands/Retreats.h"
#include "rules/odds/Odds.h"

namespace vaward {
namespace {

bool strikesIn(const Play &play, const Combat &combat, Role role)
{
    return role == Role::Attacker || (combat.kind == CombatKind::Melee && play.rules().course.bothStrike);
}

void markCombatHits(Play &play, const CombatSetup &setup, const CombatResult &result, Role role)
{
    Piece &piece = *setup.pieces[role];
    const Fighter before = play.rulebook().fighter(setup.combat.troops[role]);
    const Standing &after = result.standing[role];
    const bool falls = after.fate == Fate::Destroyed;
    if (result.routed[role])
        destroyOutright(piece);
    else
        piece.hits =
            falls ? piece.strength : std::min(piece.strength, piece.hits + before.standing.left - after.left);
    if (const Piece *rear = before.attachedHitFirst ? play.battle().rearUnitOf(piece) : nullptr)
        play.state.piece(rear->code)->hits += before.standing.attached - after.attached;
    else if (falls && !before.attachedHitFirst)
        passOnHits(play, piece, result.hitsTaken[role] - before.standing.left);
}

void recordLuck(Play &play, const CombatSetup &setup, const CombatResult &result)
{
    const Result<Both<double>> expected =
        expectedHits(play.rulebook(), setup.combat, {OddsBudget::quickSteps});
    for (const Role role : bothRoles) {
        const Role target = opposite(role);
        if (expected && strikesIn(play, setup.combat, role))
            play.account.luck.append(
                {setup.pieces[role]->side, result.hitsTaken[target], (*expected)[target]});
    }
}

/// Rolls and marks the hits. `action` is the step's title without them. Nothing while dice are wanted.
std::optional<CombatResult> fightOut(Play &play, const CombatSetup &setup, const Message &action)
{
    Dice &dice = play.dice.rolledBy({{setup.pieces.attacker->side, setup.names.attacker},
                                     {setup.pieces.defender->side, setup.names.defender}});
    const CombatResult result = resolve(play.rulebook(), setup.combat, dice);
    if (!play.dice.wanted().isEmpty())
        return std::nullopt;
    play.account.explanation +=
        explain(play.rulebook(), setup.combat, setup.names, play.dice.table().records(), result);
    recordLuck(play, setup, result);
    for (const Role role : bothRoles)
        markCombatHits(play, setup, result, role);

    Message hits = hitsText(result.hitsTaken.defender);
    if (strikesIn(play, setup.combat, Role::Defender))
        hits = Message::tr("%1 given, %2 taken").arg(hits).arg(result.hitsTaken.attacker);
    play.account.title = Message::list({action, hits}, ": ");
    play.account.discreetTitle = action;
    play.dropPending(Pending::Kind::PartingBlow, letterOf(setup.pieces.attacker->side));
    return result;
}

void rememberTicks(const CombatSetup &setup, QMap<PieceCode, TagCounts> Piece::*memory)
{
    for (const Role role : bothRoles) {
        QMap<PieceCode, TagCounts> &remembered = setup.pieces[role]->*memory;
        const PieceCode &enemy = setup.pieces[opposite(role)]->code;
        if (setup.ticks[role].isEmpty())
            remembered.remove(enemy);
        else
            remembered.insert(enemy, setup.ticks[role]);
    }
}

void noteMeleeFought(Play &play, CombatSetup &setup, const CombatResult &result, Role role)
{
    Piece &piece = *setup.pieces[role];
    const Piece &enemy = *setup.pieces[opposite(role)];
    addDeed(piece, Deed::Fought);
    for (const Tag &tag : play.rules().tags) {
        if (tag.oneUse && strikesIn(play, setup.combat, role) && piece.tags.contains(tag.id)
            && !piece.spentTags.contains(tag.id))
            piece.spentTags.append(tag.id);
        // Once a unit has struck, its charge is over and it faces its enemy.
        if (tag.fleeting && strikesIn(play, setup.combat, role))
            setup.ticks[role].remove(tag.id);
    }
    for (const Piece *character : play.battle().charactersWith(piece))
        play.state.piece(character->code)->deeds.removeAll(Deed::Declined);
    for (const Pending::Kind kind : {Pending::Kind::Unmasked, Pending::Kind::Retreat, Pending::Kind::Pursuit})
        play.dropPending(kind, piece.code);
    if (!piece.isUnit() && enemy.isUnit() && result.standing[role].fate == Fate::Holds)
        leaveCaptureDue(play, piece, enemy.code);
}

} // namespace

void commands::shoot(Play &play)
{
    const CombatSetup setup = readCombat(play, CombatKind::Shooting);
    judgeCombat(play, setup);
    const std::optional<CombatResult> result = fightOut(
        play, setup, Message::tr("%1 shot at %2").arg(setup.names.attacker).arg(setup.names.defender));
    if (!result)
        return;
    Piece &shooter = *setup.pieces.attacker;
    addDeed(shooter, Deed::Shot);
    rememberTicks(setup, &Piece::shootingTicks);
    if (result->standing.attacker.outOfAmmunition
        && !play.rulebook().fighter(setup.combat.troops.attacker).standing.outOfAmmunition) {
        setOutOfAmmunition(play.rules(), shooter, true);
        play.tell(Message::tr("%1 is out of ammunition.").arg(setup.names.attacker));
    }
}

void commands::melee(Play &play)
{
    CombatSetup setup = readCombat(play, CombatKind::Melee);
    judgeCombat(play, setup);
    const std::optional<CombatResult> result = fightOut(
        play, setup, Message::tr("%1 fought %2").arg(setup.names.attacker).arg(setup.names.defender));
    if (!result)
        return;
    vaward::engage(*setup.pieces.attacker, *setup.pieces.defender);
    for (const Role role : bothRoles)
        noteMeleeFought(play, setup, *result, role);
    rememberTicks(setup, &Piece::meleeTicks);
    for (const Role role : bothRoles) {
        if (result->standing[role].fate == Fate::Retreats)
            driveBack(play, *setup.pieces[role], *setup.pieces[opposite(role)]);
    }
}

void commands::challenge(Play &play)
{
    play.routine(Routine::Kind::Challenge);
    const CombatSetup setup = readCombat(play, CombatKind::Melee);
    for (const Role role : bothRoles) {
        const Piece &character = play.character(setup.pieces[role]->code);
        if (character.with.isEmpty())
            play.object(Message::tr("%1 is not with a unit.").arg(character.name));
    }
    const Piece &challenger = *setup.pieces.attacker;
    if (challenger.side == setup.pieces.defender->side)
        play.object(Message::tr("%1 and %2 are on the same side.")
                        .arg(setup.names.attacker)
                        .arg(setup.names.defender));
    if (challenger.side != play.state.side)
        play.caution(Tr::tr("It is the turn of %1.").arg(play.battle().sideName(play.state.side).shown()));
    setup.pieces.defender->deeds.removeAll(Deed::Declined);
    Piece *unit = play.state.piece(challenger.with);
    Piece *enemyUnit = play.state.piece(setup.pieces.defender->with);
    if (unit && enemyUnit && unit->side != enemyUnit->side)
        vaward::engage(*unit, *enemyUnit);
    fightOut(play, setup,
             Message::tr("%1 challenged %2").arg(setup.names.attacker).arg(setup.names.defender));
}

} // namespace vaward
