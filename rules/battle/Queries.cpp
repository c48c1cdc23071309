#include "rules/battle/Queries.h"

#include "rules/battle/Contact.h"
#include "rules/procedure/BandedTest.h"

namespace vaward {
namespace {

void addCompanion(CarriedTags &tags, const Setup &setup, const Piece &companion)
{
    if (companion.isUnit())
        return carry(tags, setup.tagWith(Tag::Effect::TakesHitsFirst), companion.left());
    // An integral character counts even when both have fallen, so that healing brings back both.
    const int points = companion.strength - companion.hits;
    if (companion.kind == Piece::Kind::Integral && setup.rules().characters.figures)
        carry(tags, setup.tagWith(Tag::Effect::AddsStrength), points);
    if (points <= 0 || companion.has(Deed::Declined))
        return;
    if (companion.kind == Piece::Kind::Independent)
        carry(tags, setup.tagWith(Tag::Effect::TakesOverflow), companion.left());
    for (const auto &[tag, count] : companion.tags)
        carry(tags, tag, count);
}

bool isFleeting(const Setup &setup, const CarriedTag &tick)
{
    return setup.rulebook().tagAt(tick.tag)->fleeting;
}

} // namespace

CarriedTags tagsInPlay(const Setup &setup, const State &state, const Piece &piece)
{
    CarriedTags tags;
    for (const CarriedTag &own : piece.tags) {
        if (!piece.spentTags.has(own.tag))
            tags.append(own);
    }
    for (const Marker &marker : piece.markers)
        carry(tags, marker.tag, std::max(1, marker.number));
    for (const PieceId companion : piece.companions) {
        if (state[companion].side == piece.side)
            addCompanion(tags, setup, state[companion]);
    }
    for (const auto &timed : setup.timedTags) {
        if (!timed.second.contains(state.turn))
            tags.removeIf([&](const CarriedTag &each) { return each.tag == timed.first; });
    }
    return tags;
}

CarriedTags tagsInCombat(const Setup &setup, const State &state, const order::Combatant &combatant)
{
    const auto isQuality = [&](TagBit tag) {
        return setup.rulebook().tagAt(tag)->kind == Tag::Kind::Quality;
    };
    CarriedTags tags = tagsInPlay(setup, state, state[combatant.piece]);
    for (const CarriedTag &tick : combatant.ticks) {
        tags.removeIf([&](const CarriedTag &own) {
            return own.tag == tick.tag || (isQuality(own.tag) && isQuality(tick.tag));
        });
        tags.append(tick);
    }
    return tags;
}

Fighter fighterOf(const Setup &setup, const State &state, const order::Combatant &combatant)
{
    const Piece &piece = state[combatant.piece];
    Fighter fighter = piece.fighter;
    const auto adds = [&](CarriedTag tick) { return setup.rulebook().addSituation(fighter, tick); };
    if (!std::ranges::all_of(combatant.ticks, adds))
        fighter = setup.rulebook().fighter(piece.type, tagsInCombat(setup, state, combatant));
    fighter.health.left = std::max(0, fighter.health.left - piece.hits);
    return fighter;
}

bool hasEffect(const Setup &setup, const Piece &piece, Tag::Effect effect)
{
    return piece.fighter.tags.meets(setup.tagsWith(effect));
}

Few<PieceId, 8> charactersWith(const State &state, const Piece &unit)
{
    Few<PieceId, 8> characters;
    for (const PieceId id : unit.companions) {
        if (const Piece &each = state[id]; !each.isUnit() && each.side == unit.side && each.isOnTable())
            characters.append(id);
    }
    return characters;
}

PieceId rearUnitOf(const State &state, const Piece &unit)
{
    const auto found = std::ranges::find_if(unit.companions, [&](PieceId id) { return state[id].isUnit(); });
    return found == unit.companions.end() ? PieceId() : *found;
}

PieceId infiltratorIn(const State &state, const Piece &unit)
{
    const auto found =
        std::ranges::find_if(unit.companions, [&](PieceId id) { return state[id].side != unit.side; });
    return found == unit.companions.end() ? PieceId() : *found;
}

bool isInMelee(const State &state, const Piece &piece)
{
    return !piece.engaged.isEmpty() || (piece.with && !state[piece.with].engaged.isEmpty());
}

bool mayStandInDepth(const Setup &setup, const Piece &unit)
{
    return unit.isUnit() && unit.openTags.has(setup.tagWith(Tag::Effect::TakesHitsFirst));
}

bool spendsAmmunition(const Setup &setup, const Piece &unit)
{
    return unit.figure(Figure::Range) > 0
           && setup.rulebook()
                      .matchup(CombatKind::Shooting, {unit.fighter, unit.fighter})
                      .rollTerms.attacker.ammunitionOutOn
                  > 0;
}

const Marker *markerHolding(const Setup &setup, const Piece &piece)
{
    const auto found = std::ranges::find_if(piece.markers, [&](const Marker &marker) {
        return marker.tag ? setup.rulebook().tagAt(marker.tag)->lasting : marker.name == setup.haltName;
    });
    return found == piece.markers.end() ? nullptr : &*found;
}

Vigour vigourOf(const Piece &piece)
{
    return 3 * piece.left() > 2 * piece.strength ? Vigour::Fresh
           : 3 * piece.left() > piece.strength   ? Vigour::Shaken
                                                 : Vigour::Wavering;
}

bool isStopped(const Setup &setup, const State &state, SideId side)
{
    return state.morale(side).broken && setup.rules().breakRule.kind == BreakRule::Kind::StopsAttacking;
}

CarriedTags pastTicks(const Piece &piece, CombatKind kind, PieceId enemy)
{
    for (const PastCombat &past : piece.pastCombats) {
        if (past.kind == kind && past.enemy == enemy)
            return {past.ticks.begin(), past.ticks.end()};
    }
    return {};
}

Both<order::Combatant> asLastFought(const Setup &setup, const State &state, CombatKind kind,
                                    Both<PieceId> pair)
{
    if (state.positions)
        return asTheyStand(setup, state, kind, pair);
    Both<order::Combatant> sides;
    for (const Role role : bothRoles)
        sides[role] = {pair[role], pastTicks(state[pair[role]], kind, pair[opposite(role)])};
    // A unit that was flanked has turned, if it now attacks.
    if (kind == CombatKind::Melee)
        sides.attacker.ticks.removeIf([&](const CarriedTag &tick) { return isFleeting(setup, tick); });
    return sides;
}

Few<PieceId, 8> enemiesToStrike(const Setup &setup, const State &state, const Piece &unit)
{
    Few<PieceId, 8> all;
    Few<PieceId, 8> inFront;
    if (!unit.isUnit() || unit.has(Deed::Fought))
        return all;
    for (const PieceId enemy : unit.engaged) {
        if (!state[enemy].isUnit())
            continue;
        all.append(enemy);
        if (state.positions
                ? hasInFront(*setup.field, unit.base, state[enemy].base)
                : std::ranges::none_of(pastTicks(unit, CombatKind::Melee, enemy),
                                       [&](const CarriedTag &tick) { return isFleeting(setup, tick); }))
            inFront.append(enemy);
    }
    return inFront.isEmpty() && (!state.positions || setup.rules().course.bothStrike) ? all : inFront;
}

const Modifier *forbiddingCharge(const Setup &setup, const State &state, order::Combatant charger,
                                 const Fighter &defender)
{
    for (const TagBit situation : setup.openingSituations()) {
        if (state[charger.piece].openTags.has(situation))
            carry(charger.ticks, situation);
    }
    return setup.rulebook().forbidding(CombatKind::Melee, {fighterOf(setup, state, charger), defender});
}

order::Melee nextRound(const Setup &setup, const State &state, PieceId unit, PieceId enemy)
{
    const bool fightsBack =
        setup.rules().course.bothStrike
        && (isStopped(setup, state, state[unit].side)
            || setup.rulebook().forbidding(CombatKind::Melee, {state[unit].fighter, state[enemy].fighter}));
    return {asLastFought(setup, state, CombatKind::Melee,
                         fightsBack ? Both<PieceId>{enemy, unit} : Both<PieceId>{unit, enemy})};
}

Order nextInPursuit(const Setup &setup, const State &state, const Pending &pursuit)
{
    if (state.positions && pursuit.number == 0)
        return order::Pursue{pursuit.piece};
    if (state.positions)
        return order::Melee{asTheyStand(setup, state, CombatKind::Melee, {pursuit.piece, pursuit.other})};
    order::Melee melee{{{pursuit.piece}, {pursuit.other}}};
    // Where only the attacker strikes, such situations are the target's too, and cannot be told apart.
    for (const TagBit situation : setup.openingSituations()) {
        if (setup.rules().course.bothStrike && setup.rulebook().tagAt(situation)->onlyFor.isEmpty())
            carry(melee.attacker.ticks, situation);
    }
    return melee;
}

Few<TagBit, 8> ralliesFor(const Setup &setup, const State &state, const Piece &unit)
{
    Few<TagBit, 8> ranks;
    for (const PieceId character : charactersWith(state, unit)) {
        for (const CarriedTag &each : state[character].tags) {
            if (!setup.rulebook().tagAt(each.tag)->rally.isNothing())
                ranks.append(each.tag);
        }
    }
    return ranks;
}

PieceId commanderInCharge(const Setup &setup, const State &state, SideId side)
{
    const bool counts = state.of(side).commandersLost == 0 || setup.routine(Routine::Kind::LighterLoss);
    return counts && setup.routine(Routine::Kind::Command) ? setup.generalOf(side) : PieceId();
}

int commandScore(const Setup &setup, const State &state, SideId side)
{
    const PieceId general = commanderInCharge(setup, state, side);
    const int rank = general ? testScore(setup.rulebook(), state[general].fighter,
                                         setup.routine(Routine::Kind::Command)->test)
                             : 0;
    return rank - state.of(side).commandersLost;
}

bool hasSecondRoll(const Setup &setup, const State &state, SideId side)
{
    const Routine *control = setup.routine(Routine::Kind::Control);
    const PieceId general = setup.generalOf(side);
    // An army whose list names no general still has one.
    return control && (!general || state[general].isOnTable())
           && state.of(side).secondRolls < control->number;
}

bool awaitsControl(const Piece &unit)
{
    return unit.isUnit() && unit.isOnTable() && !unit.with && !unit.has(Deed::Controlled)
           && !unit.has(Deed::Halted);
}

bool awaitsMove(const State &state, const Piece &piece)
{
    return !piece.has(Deed::Moved) && !isInMelee(state, piece);
}

Few<Edge, 4> exitsFor(const Setup &setup, const Piece &unit)
{
    Few<Edge, 4> edges;
    for (const Setup::Victory &each : setup.victory) {
        if (each.letsLeave(unit.side) && each.counts(unit.id) && !edges.contains(each.edge))
            edges.append(each.edge);
    }
    return edges;
}

PieceId leaderOf(const Setup &setup, const State &state, int division)
{
    for (const Piece &piece : state.pieces) {
        if (piece.succeeds == division && piece.isOnTable())
            return piece.id;
    }
    const PieceId commander = setup.commanders[size_t(division)];
    return commander && state[commander].isOnTable() ? commander : PieceId();
}

bool givesOrders(const State &state, const Piece &character)
{
    const auto obeys = [&](const Piece &each) { return each.master == character.id && each.isOnTable(); };
    return character.leader || character.succeeds
           || (!character.spentSpells.isEmpty() && std::ranges::any_of(state.pieces, obeys));
}

bool awaitsOrders(const State &state, const Piece &character)
{
    return !character.isUnit() && character.side == state.side && character.isOnTable()
           && !character.has(Deed::Ordered) && givesOrders(state, character);
}

std::optional<Amount> moveRoll(const Setup &setup, const Piece &unit)
{
    const Routine *routine = setup.routine(Routine::Kind::VariableMove);
    const int printed = unit.type.figures[Figure::Move];
    if (!routine || routine->moves.isEmpty() || !unit.isUnit() || printed <= 0)
        return std::nullopt;
    const auto nearest =
        std::ranges::min_element(routine->moves, {}, [printed](const Routine::MoveRoll &each) {
            return std::abs(each.move - printed);
        });
    Amount roll = nearest->roll;
    roll.plus += unit.figure(Figure::Move) - nearest->move;
    return roll;
}

int moraleDice(const Setup &setup, const State &state, SideId side)
{
    const int chosen = state.of(side).moraleDice;
    return std::clamp(chosen > 0 ? chosen : setup.sides[side].moraleDice, 1, mostMoraleDice);
}

Faces moraleFaces(const Setup &setup, SideId side, int unitsLost)
{
    return Faces::atLeast(unitsLost - setup.sides[side].moraleBonus + 1);
}

bool isCastOnOne(const Spell &spell)
{
    return spell.effect != Spell::Effect::Summon && spell.effect != Spell::Effect::Raise
           && spell.effect != Spell::Effect::Test;
}

int usesLeft(const Setup &setup, const Piece &caster, SpellIndex spell)
{
    const KnownSpell &known = setup.spellsOf(caster.id)[spell.place()];
    return std::max(0, (known.spell.powerful ? known.copies : 1)
                           - int(std::ranges::count(caster.spentSpells, spell)));
}

bool mayBeRaised(const Piece &piece)
{
    return piece.isUnit() && piece.place == Place::Destroyed && !piece.raised;
}

bool isWaitingIn(const Piece &piece, ArrivalIndex arrival)
{
    return piece.arrival == arrival && piece.place == Place::Waiting;
}

bool anyWaitIn(const State &state, ArrivalIndex arrival)
{
    return std::ranges::any_of(state.pieces,
                               [arrival](const Piece &each) { return isWaitingIn(each, arrival); });
}

bool waitsForOthers(const Setup &setup, const State &state, ArrivalIndex arrival)
{
    const ArrivalIndex first = setup.arrivals[arrival.place()].after;
    return first
           && (anyWaitIn(state, first)
               || state.of(setup.arrivals[first.place()].side).delayed.contains(first));
}

bool isArrivalDue(const Setup &setup, const State &state, ArrivalIndex arrival)
{
    const Setup::Arrival &terms = setup.arrivals[arrival.place()];
    return terms.rule != ArrivalRule::WhenHostSays && terms.turn <= state.turn && terms.side == state.side
           && !state.of(state.side).delayed.contains(arrival) && anyWaitIn(state, arrival)
           && !waitsForOthers(setup, state, arrival);
}

bool isSecret(const Setup &setup, const Piece &piece)
{
    return piece.place == Place::Waiting && piece.arrival && setup.arrivals[piece.arrival.place()].secret;
}

} // namespace vaward
