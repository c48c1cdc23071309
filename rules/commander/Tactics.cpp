#include "rules/commander/Tactics.h"

#include "rules/commander/Shooting.h"

#include <bit>

namespace vaward {
namespace {

order::Advance moveBehind(const Piece &unit, const Base &front)
{
    return {unit.id,
            {inHundredths(front.placeAt(0, -front.halfDepth - unit.base.halfDepth - 0.05))},
            front.facing};
}

/// From beside it, the straight way would cut its corner.
order::Advance stepBackAndBehind(const Piece &unit, const Base &front)
{
    order::Advance move = moveBehind(unit, front);
    move.path.insert(move.path.begin(), inHundredths(front.placeAt(front.local(unit.base.at).x,
                                                                   front.local(move.path.last()).y)));
    return move;
}

} // namespace

void Tactics::moveAll()
{
    m_plan.draw(m_staff);
    m_approach.begin();
    for (const Mission &mission : m_plan.missions) {
        const PieceId id = mission.unit.id;
        if (!m_state[id].isOnTable() || m_state[id].with || m_state[id].has(Deed::Moved) || m_state.isOver())
            continue;
        const PieceId rear = rearUnitOf(m_state, m_state[id]);
        move(mission);
        if (rear && !m_state[rear].with && m_state[id].isOnTable()) {
            m_staff.because(rear, {Why::StandInDepth});
            m_march.make(moveBehind(m_state[rear], m_state[id].base));
        }
    }
}

void Tactics::move(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    if (m_staff.isLocked(m_state[unit.id]))
        return fightOn(unit);
    if (!m_march.canBeOrdered(m_state[unit.id]))
        return m_staff.because(unit.id, {Why::NoOrders});
    if (keepsFormation(unit) || followsHint(unit))
        return;
    // One that is leaving and cannot outrun the enemy strikes first.
    if (mission.kind == Mission::Kind::Leave) {
        if (isCutOff(mission) && m_charge.make(unit, m_plan.leastEdge))
            return;
        m_staff.because(unit.id, {.kind = Why::Leave, .edge = mission.edge});
        if (m_march.go(unit, {.edge = mission.edge}) || m_march.goRound(unit, {.edge = mission.edge}))
            return;
    }
    // An objective that it has been sent to comes before its own safety.
    if ((mission.kind == Mission::Kind::Fight && retires(unit)) || shootOrCharge(mission)
        || (m_staff.enemies.empty() && mission.kind != Mission::Kind::Hold))
        return;
    if (m_staff.style != Style::Rush && (takeFormation(unit) || standBehindFriend(unit)))
        return;
    if (mission.kind == Mission::Kind::Guard)
        m_approach.guard(mission);
    else if (mission.kind != Mission::Kind::Hold || !m_approach.hold(mission))
        m_approach.advance(mission);
}

bool Tactics::followsHint(const Sighting &unit)
{
    const Hint hint = unit.id.place() < m_staff.hints.size() ? m_staff.hints[unit.id.place()] : Hint::None;
    const Point at = m_state[unit.id].base.at;
    const Sighting *enemy = hint == Hint::None ? nullptr : m_staff.nearest(m_staff.enemies, at);
    if (!enemy || (hint == Hint::Charge && m_charge.make(unit, 0)))
        return enemy != nullptr;
    const Point foe = m_state[enemy->id].base.at;
    m_staff.because(unit.id, {hint == Hint::Charge  ? Why::Close
                              : hint == Hint::Stand ? Why::Wait
                                                    : Why::Evade,
                              enemy->id});
    if (hint == Hint::Charge)
        return m_march.go(unit, {.place = foe, .watches = foe});
    if (hint == Hint::FallBack)
        return fallBack(unit, *enemy);
    if (!bestShot(m_staff, unit).target)
        m_march.turnTo(unit.id, foe);
    return true;
}

/// A unit that is half spent, while enough of its army is not, costs more by falling than it can do by
/// fighting.
bool Tactics::retires(const Sighting &unit)
{
    constexpr double freshEnough = 0.4;
    constexpr double safeEdge = 0.7;
    const Piece &piece = m_state[unit.id];
    const auto isFresh = [&](const Sighting &each) {
        return m_state[each.id].isOnTable() && 2 * m_state[each.id].left() > m_state[each.id].strength;
    };
    if (m_staff.style == Style::Rush || isFresh(unit) || !m_state.morale(piece.side).level
        || double(std::ranges::count_if(m_staff.friends, isFresh))
               < freshEnough * double(m_staff.friends.size()))
        return false;
    const Sighting *enemy = m_staff.nearest(m_staff.enemies, piece.base.at);
    if (!enemy || m_charge.make(unit, safeEdge))
        return enemy != nullptr;
    m_staff.because(unit.id, {Why::Retire, enemy->id});
    if (mayBeWithin(piece.base, m_state[enemy->id].base, std::max(enemy->move, enemy->range)))
        fallBack(unit, *enemy);
    return true;
}

bool Tactics::fallBack(const Sighting &unit, const Sighting &enemy)
{
    const Point at = m_state[unit.id].base.at;
    const Point foe = m_state[enemy.id].base.at;
    return m_march.go(unit, {.place = at + (at - foe).unit() * unit.move, .watches = foe});
}

bool Tactics::isCutOff(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    const Sighting *threat = worstThreat(unit).first;
    return threat && threat->move >= unit.move
           && m_staff.waysFor(unit).towards(m_state[unit.id].base.at, mission.edge).length > unit.move;
}

/// It turns on an enemy at its flank. Shooters that are losing badly get out, where the rules let them.
void Tactics::fightOn(const Sighting &unit)
{
    constexpr double hopeless = 0.75;
    const Piece &piece = m_state[unit.id];
    const PieceId enemy = piece.engaged.first();
    m_staff.because(unit.id, {Why::FightOn, enemy});
    if (!isHeldInFront(m_staff.setup, m_state, piece)) {
        m_staff.because(unit.id, {Why::FaceThreat, enemy});
        m_staff.give(turnOn(m_state, piece, enemy));
        return;
    }
    if (m_staff.style == Style::Rush || unit.range <= 0
        || m_staff.field.rules().leaving != FieldRules::Leaving::MovesBack)
        return;
    const Sighting foe = m_staff.sighting(m_state[enemy]);
    if (unit.move > foe.move && m_staff.odds.edge(m_staff.troop(foe), m_staff.troop(unit)) > hopeless) {
        const double run = groundAllows(m_staff.setup, piece, piece.base.ahead * -1, unit.move,
                                        moveAllowance(m_staff.setup, piece));
        m_staff.because(unit.id, {Why::Evade, enemy});
        m_march.make({unit.id, {inHundredths(piece.base.placeAt(0, 0.1 - run))}});
    }
}

bool Tactics::canReach(const Sighting &enemy, const Base &base) const
{
    const Piece &other = m_state[enemy.id];
    return mayBeWithin(base, other.base, enemy.move) && other.isOnTable() && other.engaged.isEmpty()
           && separation(base, other.base) <= enemy.move;
}

std::pair<const Sighting *, double> Tactics::worstThreat(const Sighting &unit)
{
    std::pair<const Sighting *, double> worst{nullptr, 0};
    const Base &own = m_state[unit.id].base;
    for (const Sighting &enemy : m_staff.enemies) {
        if (!canReach(enemy, own))
            continue;
        if (const double edge =
                m_staff.odds.edge(m_staff.troop(enemy), m_staff.troop(unit), {{enemy.terrain, unit.terrain}});
            edge > worst.second)
            worst = {&enemy, edge};
    }
    return worst;
}

const Sighting *Tactics::threatAgainst(const Sighting &unit, TagBit formation)
{
    constexpr double worthIt = 0.1;
    const Base &own = m_state[unit.id].base;
    const Sighting *worst = nullptr;
    const Sighting *flanker = nullptr;
    unsigned faces = 0;
    for (const Sighting &enemy : m_staff.enemies) {
        if (!canReach(enemy, own))
            continue;
        const BaseFace face = faceNearest(own, m_state[enemy.id].base);
        faces |= 1U << unsigned(face);
        if (m_staff.odds.worthOf(formation, m_staff.troop(unit), m_staff.troop(enemy), face) > worthIt)
            (face == BaseFace::Front ? worst : flanker) = &enemy;
    }
    // An enemy on one side only is simply faced.
    return worst || std::has_single_bit(faces) ? worst : flanker;
}

/// Giving up a formation takes the unit's move.
bool Tactics::keepsFormation(const Sighting &unit)
{
    const Marker *marker = markerHolding(m_staff.setup, m_state[unit.id]);
    if (!marker)
        return false;
    const Sighting *threat = marker->tag ? threatAgainst(unit, marker->tag) : nullptr;
    m_staff.because(unit.id, threat ? Reason{Why::Formation, threat->id} : Reason());
    if (marker->tag && !threat)
        m_staff.give(order::Unmark{unit.id, marker->tag, marker->name});
    return true;
}

bool Tactics::takeFormation(const Sighting &unit)
{
    for (const Marker &formation : m_staff.setup.formations) {
        if (!m_state[unit.id].openTags.has(formation.tag))
            continue;
        if (const Sighting *threat = threatAgainst(unit, formation.tag)) {
            m_staff.because(unit.id, {Why::Formation, threat->id});
            return m_staff.give(order::AddMarker{unit.id, formation.name, formation.tag});
        }
    }
    return false;
}

/// False where it does neither, and is free to move.
bool Tactics::shootOrCharge(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    const bool rushes = m_staff.style == Style::Rush;
    Shot shot = bestShot(m_staff, unit);
    if (shot.target && mission.kind == Mission::Kind::Hold
        && m_state.holders[mission.objective.place()] != m_staff.side && endsByTheClock(m_staff.setup)) {
        const double turns =
            (*m_staff.setup.objectives[mission.objective.place()].at - m_state[unit.id].base.at).length()
            / unit.move;
        if (m_state.turn + turns + 2 > likelyLastTurn(m_staff.setup) && turns > 0.5)
            shot = {};
    }
    if (!shot.target && mission.kind == Mission::Kind::Guard) {
        // It is not drawn out of its place.
        constexpr double atTheCrossing = 4;
        const Sighting *enemy = m_staff.nearest(m_staff.enemies, mission.crossing);
        if (!enemy || (m_state[enemy->id].base.at - mission.crossing).length() > atTheCrossing)
            return false;
    }
    if (!shot.target) {
        return m_charge.make(unit, mission.kind == Mission::Kind::Leave
                                       ? 0
                                       : m_plan.leastEdge + (unit.range > 0 && !rushes ? 0.1 : 0));
    }
    m_staff.because(unit.id, {Why::Weaken, shot.target});
    const bool shootsFirst = m_staff.field.rules().attacksAfterShooting;
    if (!shootsFirst && !rushes && m_charge.make(unit, betterThanShooting))
        return true;
    if (!m_staff.setup.phase(m_state.phase).shooting || !takeShot(m_staff, unit.id, shot.target) || rushes)
        return true;
    if (moveAllowance(m_staff.setup, m_state[unit.id]) <= 0
        || (shootsFirst && m_charge.make(unit, betterThanShooting)))
        return true;
    if (const auto [threat, edge] = worstThreat(unit); threat && edge > betterThanShooting) {
        m_staff.because(unit.id, {Why::Evade, threat->id});
        fallBack(unit, *threat);
    }
    return true;
}

bool Tactics::standBehindFriend(const Sighting &unit)
{
    const Piece &piece = m_state[unit.id];
    if (!mayStandInDepth(m_staff.setup, piece) || rearUnitOf(m_state, piece))
        return false;
    m_staff.because(unit.id, {Why::StandInDepth});
    return std::ranges::any_of(m_staff.friends, [&](const Sighting &each) {
        const Piece &front = m_state[each.id];
        return !front.engaged.isEmpty() && mayStandInDepth(m_staff.setup, front)
               && !rearUnitOf(m_state, front) && mayBeWithin(piece.base, front.base, unit.move)
               && (m_march.make(moveBehind(piece, front.base))
                   || m_march.make(stepBackAndBehind(piece, front.base)));
    });
}

} // namespace vaward
