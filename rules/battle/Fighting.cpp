#include "rules/battle/Contact.h"
#include "rules/battle/OrderRules.h"

// Shots, melees and challenges.

namespace vaward {
namespace {

using Combatants = Both<order::Combatant>;

Both<Fighter> fightersOf(const Setup &setup, const State &state, const Combatants &sides)
{
    return {fighterOf(setup, state, sides.attacker), fighterOf(setup, state, sides.defender)};
}

bool checkCombatants(Judge &judge, const Combatants &sides)
{
    for (const Role role : bothRoles) {
        const PieceId id = sides[role].piece;
        if (!judge.isOnTable(id)
            || !judge.require(judge.state[id].isUnit() || judge.setup.rules().characters.figures,
                              {Fault::NoFigures, id}))
            return false;
    }
    return judge.require(sides.attacker.piece != sides.defender.piece,
                         {Fault::AttacksItself, sides.attacker.piece});
}

void checkShotOnTable(Judge &judge, const Piece &shooter, const Piece &target, int range)
{
    constexpr double slack = 0.02;
    const State &state = judge.state;
    const Field &field = *judge.setup.field;
    const TagSet &tags = shooter.fighter.tags;
    if (shooter.has(Deed::Shot))
        judge.warn({Fault::HasShot, shooter.id});
    if (shooter.has(Deed::Halted))
        judge.caution({Fault::Halted, shooter.id});
    if (const double allowed = field.shootingMove(tags, field.inches(shooter.figure(Figure::Move))).inches;
        shooter.travelled > (allowed > 0 ? allowed + slack : 0))
        judge.warn({Fault::HasMoved, shooter.id});
    if (isInMelee(state, shooter))
        judge.warn({Fault::InMelee, shooter.id});
    if (isInMelee(state, target) && !field.rules().shootsIntoMelee)
        judge.warn({Fault::InMelee, target.id});
    if (const double distance = rangeOf(state, shooter, target); distance > field.inches(range) + slack)
        judge.warn({.fault = Fault::OutOfRange,
                    .piece = shooter.id,
                    .other = target.id,
                    .inches = {distance, field.inches(range)}});
    if (shooter.isUnit() && !isInArc(shooter.base, baseOf(state, target), field.shootingArc(tags)))
        judge.warn({Fault::OutOfArc, shooter.id, target.id});
    if (!judge.isSettled() && sightOf(judge.setup, state, shooter, target) == Sight::Blocked)
        judge.warn({Fault::OutOfSight, shooter.id, target.id});
}

void checkMeleeOnTable(Judge &judge, const Piece &attacker, const Piece &defender)
{
    const Base &own = baseOf(judge.state, attacker);
    const Base &enemy = baseOf(judge.state, defender);
    if (!attacker.isUnit() || !defender.isUnit()) {
        if (!attacker.engaged.contains(defender.id) && !isWithin(own, enemy, contactGap))
            judge.warn({Fault::NotInContact, attacker.id, defender.id});
    } else if (!areInContact(*judge.setup.field, own, enemy)) {
        judge.warn({Fault::NotInContact, attacker.id, defender.id});
    } else if (!judge.setup.rules().course.bothStrike && !hasInFront(*judge.setup.field, own, enemy)) {
        judge.warn({Fault::OutOfArc, attacker.id, defender.id});
    }
}

/// What rests on where units stand, which Vaward only infers.
void checkInferred(Judge &judge, CombatKind kind, const Piece &attacker, const Piece &defender)
{
    if (attacker.has(Deed::Shot))
        judge.caution({Fault::HasShot, attacker.id});
    if (attacker.has(Deed::Halted))
        judge.caution({Fault::Halted, attacker.id});
    if (kind == CombatKind::Melee)
        return;
    if (attacker.has(Deed::Moved))
        judge.caution({Fault::HasMoved, attacker.id});
    for (const Piece *piece : {&attacker, &defender}) {
        if (isInMelee(judge.state, *piece))
            judge.caution({Fault::SeenInMelee, piece->id});
    }
}

void checkCombat(Judge &judge, CombatKind kind, const Combatants &sides)
{
    if (!checkCombatants(judge, sides))
        return;
    const State &state = judge.state;
    const Piece &attacker = state[sides.attacker.piece];
    const Piece &defender = state[sides.defender.piece];
    const bool isMelee = kind == CombatKind::Melee;
    if (attacker.side == defender.side)
        judge.warn({Fault::SameSide, attacker.id, defender.id});
    const Both<Fighter> fighters = fightersOf(judge.setup, state, sides);
    const bool lacksRange = !isMelee && fighters.attacker.figures[Figure::Range] == 0;
    const Modifier *row = lacksRange ? nullptr : judge.setup.rulebook().forbidding(kind, fighters);
    if (lacksRange || row)
        judge.warn(
            {.fault = isMelee ? Fault::MayNotAttack : Fault::MayNotShoot, .piece = attacker.id, .row = row});
    const bool goesOn = isMelee && attacker.engaged.contains(defender.id);
    if (!goesOn && isStopped(judge.setup, state, attacker.side))
        judge.warn({.fault = Fault::Stopped, .side = attacker.side});
    if (const PieceId spy = infiltratorIn(state, attacker); spy && spy != defender.id)
        judge.warn({Fault::Infiltrated, attacker.id, spy});
    for (const Piece *piece : {&attacker, &defender}) {
        if (piece->with && !piece->isUnit() && state[piece->with].side == piece->side)
            judge.warn({Fault::FightsWithUnit, piece->id, piece->with});
    }

    // A melee that goes on is fought in the enemy's turn where the moving side's unit may not attack.
    const bool isOwed =
        goesOn && judge.setup.rules().course.bothStrike
        && nextRound(judge.setup, state, defender.id, attacker.id).attacker.piece == attacker.id;
    if (attacker.side != state.side && !isOwed && !state.due(Pending::Kind::PartingBlow, attacker.side)
        && !state.due(Pending::Kind::Pursuit, attacker.side))
        judge.cautionOutOfTurn(attacker.side);
    if (state.positions)
        return isMelee
                   ? checkMeleeOnTable(judge, attacker, defender)
                   : checkShotOnTable(judge, attacker, defender, fighters.attacker.figures[Figure::Range]);
    // A first round is most likely a charge, which the rules may forbid though nobody ticks it.
    if (isMelee && !goesOn && !row && !judge.setup.openingSituations().empty()) {
        if (const Modifier *against = forbiddingCharge(judge.setup, state, sides.attacker, fighters.defender))
            judge.caution({.fault = Fault::MayNotAttack, .piece = attacker.id, .row = against});
    }
    checkInferred(judge, kind, attacker, defender);
}

void markHits(Play &play, PieceId id, const Fighter &before, const CombatResult &result, Role role)
{
    const Health &after = result.health[role];
    const bool falls = after.fate == Fate::Destroyed;
    if (result.hitsTaken[role] == 0 && !falls)
        return;
    Piece &piece = play.change(id);
    if (result.routed[role])
        play.destroyOutright(id);
    else
        piece.hits =
            falls ? piece.strength : std::min(piece.strength, piece.hits + before.health.left - after.left);
    if (const PieceId rear = before.attachedHitFirst ? rearUnitOf(play.state, piece) : PieceId())
        play.change(rear).hits += before.health.attached - after.attached;
    else if (falls && !before.attachedHitFirst)
        play.passOnHits(id, result.hitsTaken[role] - before.health.left);
}

/// Rolls, and marks the hits.
CombatResult fightOut(Play &play, CombatKind kind, const Combatants &sides)
{
    const Both<PieceId> pieces{sides.attacker.piece, sides.defender.piece};
    const Both<Fighter> fighters = fightersOf(play.setup, play.state, sides);
    Matchup matchup = play.setup.rulebook().matchup(kind, fighters);
    if (sides.attacker.numbers != Override{} || sides.defender.numbers != Override{})
        matchup = overridden(matchup, {sides.attacker.numbers, sides.defender.numbers});
    play.tell(event::Rolling{event::Rolling::For::Combat, pieces.attacker, pieces.defender});
    const CombatResult result =
        fight(matchup, {fighters.attacker.health, fighters.defender.health}, play.dice);
    play.tell(event::Fought{pieces, result});
    for (const Role role : bothRoles)
        markHits(play, pieces[role], fighters[role], result, role);
    play.dropPending(Pending::Kind::PartingBlow, play.state[pieces.attacker].side);
    if (result.health.attacker.outOfAmmunition && !fighters.attacker.health.outOfAmmunition) {
        play.setOutOfAmmunition(pieces.attacker, true);
        play.tell(event::RanOut{pieces.attacker});
    }
    return result;
}

/// Once a unit has struck, its charge is over and it faces its enemy: those ticks are not kept.
void rememberTicks(Play &play, CombatKind kind, const order::Combatant &own, PieceId enemy, bool hasStruck)
{
    Piece &piece = play.state[own.piece];
    if (play.state.positions || (own.ticks.isEmpty() && piece.pastCombats.isEmpty()))
        return;
    CarriedTags kept = own.ticks;
    kept.removeIf([&](const CarriedTag &tick) {
        const Tag &tag = *play.setup.rulebook().tagAt(tick.tag);
        return tag.kind != Tag::Kind::Situation || (tag.fleeting && hasStruck);
    });
    piece.remember(kind, enemy, kept);
}

void stopDeclining(Play &play, PieceId character)
{
    if (play.state[character].has(Deed::Declined)) {
        play.state[character].deeds.remove(Deed::Declined);
        play.refit(character);
    }
}

void afterMelee(Play &play, const order::Melee &melee, const CombatResult &result, Role role)
{
    Piece &piece = play.state[melee[role].piece];
    const Piece &enemy = play.state[melee[opposite(role)].piece];
    const bool hasStruck = role == Role::Attacker || play.setup.rules().course.bothStrike;
    piece.deeds.add(Deed::Fought);
    piece.deeds.remove(Deed::Charged);
    for (const CarriedTag &own : piece.tags) {
        if (hasStruck && play.setup.rulebook().tagAt(own.tag)->oneUse && !piece.spentTags.has(own.tag)) {
            piece.spentTags.set(own.tag);
            play.refit(piece.id);
        }
    }
    for (const PieceId companion : piece.companions)
        stopDeclining(play, companion);
    for (const Pending::Kind kind : {Pending::Kind::Unmasked, Pending::Kind::Retreat, Pending::Kind::Pursuit})
        play.dropPending(kind, piece.id);
    if (!piece.isUnit() && enemy.isUnit() && result.health[role].fate == Fate::Holds)
        play.leaveCaptureDue(piece.id, enemy.id);
    rememberTicks(play, CombatKind::Melee, melee[role], enemy.id, hasStruck);
}

} // namespace

void check(Judge &judge, const order::Shoot &given)
{
    checkCombat(judge, CombatKind::Shooting, given);
}

void carryOut(Play &play, const order::Shoot &given)
{
    fightOut(play, CombatKind::Shooting, given);
    play.state[given.attacker.piece].deeds.add(Deed::Shot);
    for (const Role role : bothRoles)
        rememberTicks(play, CombatKind::Shooting, given[role], given[opposite(role)].piece, false);
}

void check(Judge &judge, const order::Melee &given)
{
    checkCombat(judge, CombatKind::Melee, given);
}

void carryOut(Play &play, const order::Melee &given)
{
    const CombatResult result = fightOut(play, CombatKind::Melee, given);
    play.engage(given.attacker.piece, given.defender.piece);
    for (const Role role : bothRoles)
        afterMelee(play, given, result, role);
    for (const Role role : bothRoles) {
        if (result.health[role].fate == Fate::Retreats)
            driveBack(play, given[role].piece, given[opposite(role)].piece);
    }
}

void check(Judge &judge, const order::Challenge &given)
{
    if (!judge.hasRoutine(Routine::Kind::Challenge) || !checkCombatants(judge, given))
        return;
    for (const Role role : bothRoles) {
        if (judge.isCharacter(given[role].piece) && !judge.state[given[role].piece].with)
            judge.warn({Fault::NotWithUnit, given[role].piece});
    }
    const Piece &challenger = judge.state[given.attacker.piece];
    if (challenger.side == judge.state[given.defender.piece].side)
        judge.warn({Fault::SameSide, challenger.id, given.defender.piece});
    judge.cautionOutOfTurn(challenger.side);
}

void carryOut(Play &play, const order::Challenge &given)
{
    stopDeclining(play, given.defender.piece);
    const PieceId unit = play.state[given.attacker.piece].with;
    const PieceId enemy = play.state[given.defender.piece].with;
    if (unit && enemy && play.state[unit].side != play.state[enemy].side)
        play.engage(unit, enemy);
    fightOut(play, CombatKind::Melee, given);
    play.state[given.attacker.piece].deeds.add(Deed::Fought);
}

} // namespace vaward
