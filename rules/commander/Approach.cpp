#include "rules/commander/Approach.h"

namespace vaward {
namespace {

/// A melee as near as this draws a waiting unit in.
constexpr double supportDistance = 9;
/// The cosine within which a target lies before its line.
constexpr double beforeTheLine = 0.85;
/// Within this of its target a unit faces it, and looks for a flank.
constexpr double closeQuarters = 20;

} // namespace

bool Approach::hold(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    const Setup::Objective &objective = m_staff.setup.objectives[mission.objective.place()];
    const Base &base = m_state[unit.id].base;
    const Sighting *enemy = m_staff.nearest(m_staff.enemies, *objective.at);
    const std::optional<Point> foe = enemy ? std::optional(m_state[enemy->id].base.at) : std::nullopt;
    if (enemy
        && m_state[enemy->id].base.squaredDistanceTo(*objective.at) <= objective.radius * objective.radius
        && (base.at - *objective.at).length() < closeQuarters)
        return false;
    const bool isThere = base.squaredDistanceTo(*objective.at) < objective.radius * objective.radius / 2;
    const std::optional<Point> watches =
        foe && (*foe - base.at).length() < closeQuarters + unit.move ? foe : std::nullopt;
    m_staff.because(
        unit.id, {.kind = m_state.holders[mission.objective.place()] == m_staff.side ? Why::Hold : Why::Take,
                  .objective = mission.objective});
    const bool waits = !isThere && m_plan.posture != Plan::Posture::Press;
    if (!isThere
        && (m_march.go(unit, {.place = *objective.at,
                              .inches = waits ? safeRun(unit, *objective.at) : endless,
                              .watches = watches})
            || waits))
        return true;
    if (!isThere && enemy && (base.at - *objective.at).length() > supportDistance)
        return false;
    if (const Sighting *closest = m_staff.nearest(m_staff.enemies, base.at))
        m_march.turnTo(unit.id, m_state[closest->id].base.at);
    return true;
}

void Approach::guard(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    const Sighting *enemy = m_staff.nearest(m_staff.enemies, mission.crossing);
    if (!enemy)
        return;
    const Point foe = m_state[enemy->id].base.at;
    m_staff.because(unit.id, {Why::Guard, enemy->id});
    if ((m_state[unit.id].base.at - mission.crossing).squared() < 1
        || !m_march.go(unit, {.place = mission.crossing, .watches = foe}))
        m_march.turnTo(unit.id, foe);
}

/// The nearest, but a good match is worth a longer way, and one that friends have chosen is worth less.
const Sighting *Approach::chooseTarget(const Sighting &unit)
{
    constexpr double inchesForEdge = 14;
    constexpr double inchesForClaim = 3;
    constexpr double outOfReach = 30;
    const Piece &piece = m_state[unit.id];
    const Sighting *best = m_staff.nearest(m_staff.enemies, piece.base.at);
    if (!best || m_staff.style == Style::Rush)
        return best;
    double least = endless;
    const double furthest = (m_state[best->id].base.at - piece.base.at).length() + inchesForEdge;
    for (const Sighting &enemy : m_staff.enemies) {
        const Piece &other = m_state[enemy.id];
        const double squared = (other.base.at - piece.base.at).squared();
        if (squared > furthest * furthest || !other.isOnTable())
            continue;
        double cost = std::sqrt(squared) + inchesForClaim * m_claims[enemy.id.place()];
        if (unit.range > 0) {
            cost += other.engaged.isEmpty() || m_staff.field.rules().shootsIntoMelee ? 0 : inchesForEdge / 2;
        } else if (cost - inchesForEdge < least) {
            cost -= inchesForEdge
                    * m_staff.odds.edge(m_staff.troop(unit), m_staff.troop(enemy), {{0, enemy.terrain}});
            cost -= double(other.engaged.size());
            if (enemy.terrain != 0
                && m_staff.field.ground().goingAt(other.base.at, piece.fighter.tags).forbidden)
                cost += outOfReach;
        }
        if (cost < least) {
            best = &enemy;
            least = cost;
        }
    }
    ++m_claims[best->id.place()];
    return best;
}

void Approach::advance(const Mission &mission)
{
    const Sighting &unit = mission.unit;
    const Sighting *target = chooseTarget(unit);
    if (!target)
        return;
    const Piece &piece = m_state[unit.id];
    const Piece &enemy = m_state[target->id];
    const Point foe = enemy.base.at;
    const double distance = (foe - piece.base.at).length();
    March::Goal goal{.place = foe};
    m_staff.because(unit.id, {Why::Close, enemy.id});
    if (distance < closeQuarters + unit.move)
        goal.watches = foe;
    bool waits = false;
    if (m_staff.style != Style::Rush) {
        // The line goes forward as one until the enemy is near, unless the ground is in its way.
        const Point ahead = piece.base.at + mission.heading * std::min(distance, 2 * unit.move);
        if (distance > 1.2 * unit.move + 2 * piece.base.radius + 1
            && mission.heading.dot((foe - piece.base.at).unit()) > beforeTheLine && enemy.engaged.isEmpty()
            && m_staff.waysFor(unit).isClear(piece.base.at, ahead)) {
            goal = {.place = ahead, .watches = ahead + mission.heading, .keepsLine = true};
            m_staff.because(unit.id, {Why::KeepLine, enemy.id});
        }
        waits = shouldWait(unit);
        const bool wantsGround = m_plan.posture == Plan::Posture::Defend
                                     ? distance < 2.5 * target->move + unit.move
                                     : distance < 1.2 * target->move + 2 * piece.base.radius;
        if (waits && (wantsGround || unit.terrain != 0) && takeGoodGround(unit, *target))
            return;
        const auto wouldAttack = [&] {
            return m_staff.odds.edge(m_staff.troop(unit), m_staff.troop(*target), {{0, target->terrain}})
                   >= m_plan.leastEdge;
        };
        if (waits)
            goal.inches = m_plan.posture == Plan::Posture::Defend && distance > unit.range + unit.move ? 0
                          : unit.range > 0 ? endless
                                           : safeRun(unit, goal.place);
        else if (unit.range <= 0 && enemy.engaged.isEmpty() && !(isStalled() && wouldAttack()))
            goal.inches = safeRun(unit, goal.place);
        if (goal.inches < unit.move)
            m_staff.because(unit.id, {Why::Wait, enemy.id});
        if (enemy.engaged.isEmpty())
            goal.inches = std::min(goal.inches, mission.pace);
    }
    if (unit.range > 0 && m_staff.odds.shot(m_staff.troop(unit), m_staff.troop(*target)) > 0
        && rangeOf(m_state, piece, enemy) > unit.range)
        return closeToRange(unit, *target, goal);
    if (unit.range > 0 && !isInArc(piece.base, enemy.base, m_staff.field.shootingArc(piece.fighter.tags))
        && m_march.turnTo(unit.id, foe))
        return;
    closeIn(unit, enemy, goal, waits);
}

/// It makes for the flank of an enemy that is held in front, but turns its own flank to nobody.
void Approach::closeIn(const Sighting &unit, const Piece &enemy, March::Goal goal, bool waits)
{
    const Piece &piece = m_state[unit.id];
    const Point foe = enemy.base.at;
    const bool thinks = m_staff.style != Style::Rush && !goal.keepsLine;
    if (thinks && (foe - piece.base.at).length() < closeQuarters
        && isHeldInFront(m_staff.setup, m_state, enemy)) {
        goal.place = openFlankOf(enemy, piece).value_or(foe);
        m_staff.because(unit.id, {Why::SeekFlank, enemy.id});
    }
    if (const Piece *threat = thinks ? nearestThreat(piece) : nullptr)
        goal.watches = threat->base.at;
    if (m_march.go(unit, goal) || (thinks && !waits && m_march.goRound(unit, goal)))
        return;
    if (!m_march.turnTo(unit.id, goal.watches.value_or(foe)) && !waits && isStalled())
        sidestep(unit, foe);
}

const Piece *Approach::nearestThreat(const Piece &unit) const
{
    const Piece *nearest = nullptr;
    double least = endless;
    for (const Sighting &each : m_staff.enemies) {
        const Piece &other = m_state[each.id];
        if (const double squared = (other.base.at - unit.base.at).squared();
            squared < least && other.isOnTable() && other.engaged.isEmpty()
            && mayBeWithin(unit.base, other.base, each.move)) {
            nearest = &other;
            least = squared;
        }
    }
    return nearest;
}

/// No further than lets it shoot in the same turn, if that is far enough.
void Approach::closeToRange(const Sighting &unit, const Sighting &target, March::Goal goal)
{
    const Piece &piece = m_state[unit.id];
    const Point foe = m_state[target.id].base.at;
    const double wanting = rangeOf(m_state, piece, m_state[target.id]) - unit.range + 0.5;
    const double andShoot = m_staff.field.shootingMove(piece.fighter.tags, unit.move).inches;
    m_staff.because(unit.id, {Why::GetInRange, target.id});
    goal.inches = wanting <= andShoot ? wanting : std::min(goal.inches, wanting + 0.5);
    if (!goal.keepsLine)
        goal.watches = foe;
    if (!m_march.go(unit, goal) && !m_march.turnTo(unit.id, foe) && goal.inches > 1 && isStalled())
        sidestep(unit, foe);
}

/// The place from which to attack the nearest flank or rear that is free, and has room before it.
std::optional<Point> Approach::openFlankOf(const Piece &enemy, const Piece &unit) const
{
    std::optional<Point> best;
    for (const BaseFace face : {BaseFace::Right, BaseFace::Left, BaseFace::Rear}) {
        const double clear =
            enemy.base.depthTo(face) + m_staff.field.keepFromEnemy() + unit.base.radius + 0.3;
        const Point place = enemy.base.at + enemy.base.outwards(face) * clear;
        if (!m_staff.field.contains(place)
            || (best && (place - unit.base.at).squared() >= (*best - unit.base.at).squared())
            || !isFaceFree(m_staff.setup, m_state, enemy, face, unit.id))
            continue;
        const Base inContact =
            unit.base.posed(enemy.base.at
                                + enemy.base.outwards(face)
                                      * (enemy.base.depthTo(face) + unit.base.halfDepth + contactGap / 2),
                            normalFacing(enemy.base.facing + 90 * int(face) + 180));
        if (m_staff.field.ground().allowsStanding(inContact.at, unit.fighter.tags)
            && !m_staff.unitUnder(inContact, unit.id))
            best = place;
    }
    return best;
}

/// Not while a friend near by is fighting, nor under many shots that it cannot return. One gun moves no army.
bool Approach::shouldWait(const Sighting &unit) const
{
    if (m_plan.posture == Plan::Posture::Press)
        return false;
    const Base &own = m_state[unit.id].base;
    size_t shooters = 0;
    for (const Sighting &enemy : m_staff.enemies) {
        const Piece &other = m_state[enemy.id];
        if (other.engaged.isEmpty())
            shooters += size_t(unit.range < enemy.range
                               && mayBeWithin(own, other.base, enemy.range - 2 * own.radius));
        else if (mayBeWithin(own, other.base, supportDistance))
            return false;
    }
    return 4 * shooters <= m_staff.friends.size();
}

double Approach::safeRun(const Sighting &unit, Point towards)
{
    constexpr double harmless = 0.38;
    const Base &own = m_state[unit.id].base;
    const Point direction = (towards - own.at).unit();
    double run = endless;
    for (const Sighting &enemy : m_staff.enemies) {
        const Base &other = m_state[enemy.id].base;
        if (!mayBeWithin(own, other, enemy.move + unit.move) || !m_state[enemy.id].engaged.isEmpty()
            || m_staff.odds.edge(m_staff.troop(enemy), m_staff.troop(unit)) < harmless)
            continue;
        const Point between = other.at - own.at;
        const double reach = enemy.move + own.halfDepth + other.halfDepth + 0.7;
        const double along = between.dot(direction);
        if (const double aside = between.squared() - along * along; along > 0 && aside < reach * reach)
            run = std::min(run, along - std::sqrt(reach * reach - aside));
    }
    return std::max(0.0, run);
}

/// True where it stands, or now goes to stand, on ground that favours it against that enemy.
bool Approach::takeGoodGround(const Sighting &unit, const Sighting &enemy)
{
    constexpr double worthMoving = 0.06;
    constexpr int directions = 8;
    const Ground &ground = m_staff.field.ground();
    if (ground.kinds() == 0)
        return false;
    const Piece &piece = m_state[unit.id];
    const Point foe = m_state[enemy.id].base.at;
    const auto danger = [&](TerrainKinds terrain) {
        return m_staff.odds.edge(m_staff.troop(enemy), m_staff.troop(unit), {{0, terrain}});
    };
    double least = danger(0) - worthMoving;
    if (unit.terrain != 0 && danger(unit.terrain) < least) {
        m_staff.because(unit.id, {Why::GoodGround, enemy.id});
        m_march.turnTo(unit.id, foe);
        return true;
    }
    std::optional<Point> best;
    TerrainKinds poor = 0;
    for (int step = 0; step < 2 * directions; ++step) {
        const Point place = piece.base.at
                            + directionOf(normalFacing(piece.base.facing + 360.0 * step / directions))
                                  * (unit.move * (step < directions ? 0.5 : 0.95));
        const TerrainKinds terrain = m_staff.field.contains(place) ? ground.kindsAt(place) : 0;
        if (terrain == 0 || terrain == poor || (foe - place).length() > (foe - piece.base.at).length() + 3)
            continue;
        if (danger(terrain) < least && ground.allowsStanding(place, piece.fighter.tags)) {
            least = danger(terrain);
            best = place;
        }
        poor = terrain;
    }
    if (best)
        m_staff.because(unit.id, {Why::GoodGround, enemy.id});
    return best && m_march.go(unit, {.place = *best, .watches = foe});
}

/// Nobody is fighting, so a unit that stands still is no reserve.
bool Approach::isStalled() const
{
    return std::ranges::all_of(m_staff.friends, [&](const Sighting &each) {
        return m_state[each.id].engaged.isEmpty() && !m_state[each.id].has(Deed::Shot);
    });
}

/// A unit that can neither attack nor get nearer tries from another place, to one hand for a few turns and
/// then to the other.
void Approach::sidestep(const Sighting &unit, Point enemy)
{
    const Base &base = m_state[unit.id].base;
    const Point ahead = (enemy - base.at).unit();
    const double hand = (m_state.turn / 3 + unit.id.place()) % 2 == 0 ? 1 : -1;
    for (const double way : {hand, -hand}) {
        if (m_march.go(unit, {.place = base.at + (ahead.toRight() * way - ahead * 0.2) * (2 * base.radius),
                              .watches = enemy}))
            return;
    }
}

} // namespace vaward
