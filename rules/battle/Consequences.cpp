#include "rules/battle/OrderRules.h"
#include "rules/battle/Victory.h"
#include "rules/morale/BreakPoint.h"

// Play::settle(): what follows from any order.

namespace vaward {
namespace {

bool hasChanged(const Piece &piece)
{
    return piece.hits != piece.settled.hits || piece.place != piece.settled.place
           || piece.with != piece.settled.with;
}

void updateStrength(const Setup &setup, Piece &piece)
{
    const Piece::Settled &was = piece.settled;
    piece.strength = strengthOf(setup, piece);
    const bool staysDead = was.place == Place::Destroyed && piece.place == Place::Destroyed
                           && was.hits == piece.hits && was.hits >= was.strength;
    piece.hits = staysDead ? piece.strength : std::clamp(piece.hits, 0, piece.strength);
    if (piece.hits < piece.strength)
        piece.excessHits = 0;
    if (piece.sharesFate() && piece.with)
        return;
    if (piece.isOnTable() && piece.hits >= piece.strength)
        piece.place = Place::Destroyed;
    else if (piece.place == Place::Destroyed && piece.hits < piece.strength)
        piece.place = Place::Table;
}

/// Returns whether any piece is, or may have to be, in another place.
bool updateStrengths(Play &play)
{
    bool moved = false;
    const auto update = [&](Piece &piece) {
        updateStrength(play.setup, piece);
        moved |= piece.place != piece.settled.place || (piece.sharesFate() && hasChanged(piece));
    };
    for (Piece &piece : play.state.pieces) {
        if (!hasChanged(piece) && piece.strength == strengthOf(play.setup, piece))
            continue;
        // A unit's strength rests on its characters', so those come first.
        for (const PieceId companion : piece.companions)
            update(play.state[companion]);
        if (!piece.companions.isEmpty())
            fit(play.setup, play.state, piece);
        update(piece);
        if (piece.with) {
            fit(play.setup, play.state, play.state[piece.with]);
            update(play.state[piece.with]);
        }
    }
    return moved;
}

void leaveAlone(Play &play, const Piece &character, const Piece &unit)
{
    for (const PieceId enemy : unit.engaged) {
        if (play.state[enemy].isOnTable())
            play.engage(character.id, enemy);
    }
    if (!character.engaged.isEmpty())
        play.leaveCaptureDue(character.id, character.engaged.first());
}

void updateCompanions(Play &play)
{
    for (Piece &piece : play.state.pieces) {
        if (!piece.with)
            continue;
        const Piece &unit = play.state[piece.with];
        if (piece.sharesFate()) {
            piece.place = piece.hits >= piece.strength ? Place::Destroyed : unit.place;
        } else if (!unit.isOnTable() || !piece.isOnTable()) {
            play.attach(piece.id, {});
            if (piece.isOnTable() && !piece.isUnit() && piece.side == unit.side
                && unit.place == Place::Destroyed)
                leaveAlone(play, piece, unit);
        }
    }
}

/// The routine by which a character's death brings a test on the army, if any.
std::optional<Routine::Kind> routineForLoss(const Setup &setup, const Piece &character)
{
    if (character.general && setup.routine(Routine::Kind::GeneralLost))
        return Routine::Kind::GeneralLost;
    if (setup.routine(Routine::Kind::CharacterLost))
        return Routine::Kind::CharacterLost;
    return std::nullopt;
}

void afterDeathOf(Play &play, const Piece &character)
{
    if (const auto routine = routineForLoss(play.setup, character))
        play.addPending({.kind = Pending::Kind::ArmyTest,
                         .side = character.side,
                         .piece = character.id,
                         .test = play.setup.testOf(*routine)});
    if (character.id == play.setup.generalOf(character.side) && play.setup.routine(Routine::Kind::Command)
        && play.state.of(character.side).commandersLost == 0)
        play.loseCommander(character.side, false);
}

void afterChangeOfPlace(Play &play, const Piece &piece)
{
    if (piece.isOnTable())
        placeIfNeeded(play, piece.id);
    else
        play.disengage(piece.id);
    if (!isLost(piece.settled.place) && !isLost(piece.place))
        return;
    play.tell(event::FateChanged{piece.id});
    if (!piece.isUnit() && piece.place == Place::Destroyed) {
        afterDeathOf(play, piece);
    } else if (piece.id == play.setup.generalOf(piece.side) && !isLost(piece.place)) {
        play.state.of(piece.side).commandersLost = 0;
        play.state.of(piece.side).missesCommand = false;
    }
}

void updateMorale(Play &play, SideId side)
{
    Morale &now = play.state.of(side).morale;
    const Morale was = std::exchange(now, countMorale(play.setup, play.state, side));
    const BreakRule::Kind kind = play.setup.rules().breakRule.kind;
    if (kind == BreakRule::Kind::RollsEachLoss && now.level) {
        for (int lost = was.unitsLost + 1; lost <= now.unitsLost; ++lost)
            play.addPending({.kind = Pending::Kind::Morale, .side = side, .number = lost});
    }
    if (was.broken != now.broken && kind == BreakRule::Kind::StopsAttacking)
        play.tell(event::StoppedOrFreed{side});
    else if (!was.broken && now.broken && play.setup.routine(Routine::Kind::PartingBlow))
        play.addPending({.kind = Pending::Kind::PartingBlow, .side = enemyOf(side)});
}

bool isObsolete(const Setup &setup, const State &state, const Pending &pending)
{
    const auto stands = [&](PieceId id) { return id && state[id].isOnTable(); };
    switch (pending.kind) {
    case Pending::Kind::Morale: {
        const Morale &morale = state.morale(pending.side);
        return morale.broken || morale.toBreak != 0 || morale.unitsLost < pending.number;
    }
    case Pending::Kind::ArmyTest:
        return !pending.piece || state[pending.piece].place != Place::Destroyed
               || !routineForLoss(setup, state[pending.piece])
               || std::ranges::none_of(state.pieces, [&](const Piece &each) {
                      return each.side == pending.side && each.isUnit() && each.isOnTable();
                  });
    case Pending::Kind::Capture:
    case Pending::Kind::Unmasked:
        return !stands(pending.piece) || state[pending.piece].with
               || !state[pending.piece].engaged.contains(pending.other);
    case Pending::Kind::Retreat:
        return !stands(pending.piece);
    case Pending::Kind::Recovery:
        return !stands(pending.piece) || (state[pending.piece].hits == 0 && !state.hidesHits());
    case Pending::Kind::Pursuit:
        return !stands(pending.piece) || !stands(pending.other);
    case Pending::Kind::PartingBlow:
        return !state.morale(enemyOf(pending.side)).broken;
    default:
        return false;
    }
}

void updatePending(const Setup &setup, State &state)
{
    for (Pending &pending : state.pending) {
        // A character whose captor has gone is still in danger from any other enemy in contact.
        if (pending.kind == Pending::Kind::Capture && pending.piece) {
            const auto &enemies = state[pending.piece].engaged;
            if (!enemies.isEmpty() && !enemies.contains(pending.other))
                pending.other = enemies.first();
        }
    }
    state.pending.removeIf([&](const Pending &each) { return isObsolete(setup, state, each); });
}

} // namespace

Morale countMorale(const Setup &setup, const State &state, SideId side)
{
    Morale morale;
    for (const Piece &piece : state.pieces) {
        if (piece.side != side)
            continue;
        morale.unitsInPlay += int(piece.isUnit() && (piece.isOnTable() || piece.place == Place::Waiting));
        morale.unitsExited += int(piece.isUnit() && piece.place == Place::Exited);
        if (piece.conjured || piece.place == Place::Waiting || piece.place == Place::TakenOut)
            continue;
        morale.units += int(piece.isUnit());
        morale.unitsLost += int(piece.isUnit() && isLost(piece.place));
        morale.leadersLost += int(piece.leader && isLost(piece.place));
    }
    const BreakRule &rule = setup.rules().breakRule;
    int losses = morale.unitsLost + (rule.leadersCount ? morale.leadersLost : 0);
    for (size_t index = 0; index < setup.objectives.size(); ++index) {
        morale.points += state.holders[index] == side ? setup.objectives[index].points : 0;
        losses += state.holders[index] == enemyOf(side) ? setup.objectives[index].morale : 0;
    }
    morale.level = breakPoint(rule, setup.rulebook().options(), morale.units, setup.sides[side].moraleBonus);
    if (morale.level)
        morale.toBreak = std::max(0, *morale.level - losses);
    const bool rolls =
        rule.kind == BreakRule::Kind::RollsEachTurn || rule.kind == BreakRule::Kind::RollsEachLoss;
    morale.broken = state.of(side).routed || (!rolls && morale.toBreak == 0 && morale.units > 0);
    return morale;
}

void Play::settle()
{
    if (m_piecesChanged) {
        if (updateStrengths(*this)) {
            updateCompanions(*this);
            m_moraleChanged = true;
        }
        for (Piece &piece : state.pieces) {
            if (piece.place != piece.settled.place)
                afterChangeOfPlace(*this, piece);
            piece.settled = {piece.place, piece.with, piece.hits, piece.strength};
        }
    }
    if (m_moraleChanged) {
        for (const SideId side : bothSides)
            updateMorale(*this, side);
    }
    m_piecesChanged = m_moraleChanged = false;
    if (!state.pending.isEmpty())
        updatePending(setup, state);
    const std::optional<Verdict> verdict = presentVerdict(setup, state);
    if (!verdict || verdict != state.result)
        state.playingOn = false;
    state.result = verdict;
}

} // namespace vaward
