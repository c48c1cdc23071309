#include "rules/commander/March.h"

namespace vaward {
namespace {

/// Kept short of every limit, for rounding.
constexpr double leeway = 0.05;
constexpr double leastStep = 0.25;
/// What a step aside must gain, so that units do not shuffle.
constexpr double leastDetour = 0.75;
/// The cosine within which a unit keeps its facing, and so its place in the line.
constexpr double facesWellEnough = 0.94;
constexpr double facesWellEnoughInLine = 0.85;

Point turnedBy(Point direction, double degrees)
{
    const Point turn = directionOf(normalFacing(degrees));
    return direction * -turn.y + direction.toRight() * turn.x;
}

Base grownBy(Base base, double margin)
{
    base.halfWidth += margin;
    base.halfDepth += margin;
    base.radius += 1.5 * margin;
    return base;
}

} // namespace

void March::begin()
{
    m_orders.clear();
    m_ordered.clear();
    m_needsOrders = false;
    if (!m_staff.setup.routine(Routine::Kind::Orders))
        return;
    for (const Piece &piece : m_staff.state.pieces) {
        // An army whose list names no commander has nobody to roll, and moves freely. One that has lost them
        // all stands.
        m_needsOrders |= piece.side == m_staff.side && piece.leader;
        for (const Marker &marker : piece.markers) {
            if (piece.side == m_staff.side && marker.name == m_staff.setup.ordersName)
                m_orders.append({piece.id, marker.number});
        }
    }
    // Where it takes over in the middle of a phase, each group that has moved has had its order.
    for (const Sighting &each : m_staff.friends) {
        if (m_staff.state[each.id].has(Deed::Moved))
            takeOrder(each.id);
    }
}

bool March::go(const Sighting &unit, const Goal &goal)
{
    const Piece &piece = m_staff.state[unit.id];
    const Point from = piece.base.at;
    const WayMap &ways = m_staff.waysFor(unit);
    if (goal.inches < leastStep || piece.has(Deed::Halted) || !canBeOrdered(piece))
        return false;
    const WayMap::Way way = goal.edge ? ways.towards(from, *goal.edge) : ways.towards(from, goal.place);
    const bool isStraight = way.goal < 0;
    m_allowance = moveAllowance(m_staff.setup, piece);
    const double length =
        std::min({goal.inches, m_allowance, isStraight ? (way.aim - from).length() + leeway : endless});
    if (length < leastStep)
        return false;
    findNeighbours(piece, length);
    const double toAim = (way.aim - from).length();
    const Point direction = (way.aim - from).unit();
    const auto advanceTo = [&](const Step &step) { return order::Advance{unit.id, {step.to}, step.facing}; };
    const double open = ways.isLevel() && isStraight && way.length < endless ? toAim + leeway : 0;
    m_obstacle = nullptr;
    const std::optional<Step> direct = stepAlong(piece, direction, length, goal, leastStep, open);
    const double whole = ways.remainderOf(way, from);
    // Each step is scored by what it gains.
    const auto gainOf = [&](const std::optional<Step> &step) {
        return step ? whole - ways.remainderOf(way, step->to) : 0;
    };
    double gain = gainOf(direct);
    if (direct && gain > 0.7 * length) {
        if (make(advanceTo(*direct)))
            return true;
        gain = 0;
    }
    // Something is in the way, or the way bends.
    std::optional<Step> best = gain > leastStep ? direct : std::nullopt;
    const auto consider = [&](Point towards, double most, double share) {
        const double least = (std::max(gain, 0.0) + leastDetour) / share;
        const std::optional<Step> step =
            most > least ? stepAlong(piece, towards, most, goal, least, 0) : std::nullopt;
        if (const double more = gainOf(step); more > std::max(gain, leastDetour)) {
            gain = more;
            best = step;
        }
    };
    if (!isStraight && toAim + leeway < length && direct && direct->run > toAim)
        consider(direction, toAim + leeway, 1);
    // It looks first to the hand on which what is in its way leaves more room. In a queue for a crossing it
    // waits.
    const double hand = m_obstacle && m_obstacle->offset.dot(direction.toRight()) > 0 ? -1 : 1;
    const bool queues = m_obstacle && m_obstacle->isFriend
                        && (goal.keepsLine || (!isStraight && toAim < 2 * piece.base.radius + length));
    if (queues)
        return best && make(advanceTo(*best));
    const bool goesRound = m_obstacle != nullptr;
    for (const double angle : {25 * hand, 60 * hand, -25 * hand, -60 * hand}) {
        const bool isWide = std::abs(angle) > 45;
        if (gain <= 0.4 * length && !(goesRound && angle * hand < 0 && (best || !isWide)))
            consider(turnedBy(direction, angle), isWide ? std::min(length, 2 * piece.base.radius) : length,
                     isWide ? 0.5 : 0.9);
    }
    return best && make(advanceTo(*best));
}

bool March::goRound(const Sighting &unit, const Goal &goal)
{
    constexpr int directions = 8;
    constexpr int mostTries = 2;
    const Piece &piece = m_staff.state[unit.id];
    const Point from = piece.base.at;
    const WayMap &ways = m_staff.waysFor(unit);
    const Point aim = goal.edge ? m_staff.field.beyond(from, *goal.edge) : goal.place;
    const double distance = (aim - from).length();
    // In a queue for a crossing it waits.
    if (goal.inches <= 1 || distance <= 1 || distance > 2 * unit.move
        || (goal.edge ? ways.crossingAhead(from, aim - from).has_value() : !ways.isClear(from, aim)))
        return false;
    const auto aimFrom = [&](Point place) {
        return goal.edge ? m_staff.field.beyond(place, *goal.edge) : aim;
    };
    const auto placeAt = [&](int step) {
        return from
               + wholeDegrees[size_t(step % directions * 360 / directions)]
                     * (unit.move * (step < directions ? 0.5 : 0.95));
    };
    findNeighbours(piece, std::max(unit.move, distance));
    Few<std::pair<double, int>, 16> steps;
    for (int step = 0; step < 2 * directions; ++step) {
        if (const Point place = placeAt(step);
            m_staff.field.contains(place, piece.base.halfDepth) && isOpen(place, aimFrom(place)))
            steps.append({0.3 * (place - from).length() + (aimFrom(place) - place).length(), step});
    }
    std::ranges::sort(steps);
    Few<Point, mostTries> open;
    for (const auto *each = steps.cbegin(); each != steps.cend() && open.size() < mostTries; ++each) {
        const Point place = placeAt(each->second);
        if (!isOpen(from, place))
            continue;
        const Base end = piece.base.posed(place, facingOf(goal.watches.value_or(aimFrom(place)) - place));
        const auto crowds = [&](const Neighbour &other) {
            return isWithin(end, *other.base, other.endMargin);
        };
        if (std::ranges::none_of(m_nearby, crowds) && ways.isClear(from, place)
            && ways.isClear(place, aimFrom(place)))
            open.append(place);
    }
    return std::ranges::any_of(
        open, [&](Point place) { return go(unit, {.place = place, .watches = goal.watches}); });
}

bool March::isOpen(Point from, Point to) const
{
    const double length = (to - from).length();
    const Point direction = (to - from).unit();
    return std::ranges::none_of(m_nearby, [&](const Neighbour &other) {
        const double margin = std::max(0.0, other.passMargin);
        return std::abs((other.base->at - from).dot(direction.toRight())) < other.base->radius + 1.5 * margin
               && other.base->at != to && runInto(*other.base, margin, from, direction) < length;
    });
}

void March::findNeighbours(const Piece &unit, double length)
{
    const Field &field = m_staff.field;
    const double keep = field.keepFromEnemy();
    const bool flies = field.flies(unit.fighter.tags);
    const bool passes = flies || field.passesThrough(unit.fighter.tags);
    m_nearby.clear();
    for (const Sighting &each : m_staff.enemies) {
        if (const Piece &other = m_staff.state[each.id];
            mayBeWithin(unit.base, other.base, length + 1.5 * keep) && other.isOnTable())
            m_nearby.append({&other.base, other.base.at - unit.base.at, std::max(keep, 2 * contactGap) + 0.02,
                             flies ? -1 : keep + leeway, false});
    }
    for (const Sighting &each : m_staff.friends) {
        if (const Piece &other = m_staff.state[each.id];
            mayBeWithin(unit.base, other.base, length) && other.isOnTable() && &other != &unit)
            m_nearby.append({&other.base, other.base.at - unit.base.at, 0.02,
                             passes || field.passesThrough(other.fighter.tags) ? -1 : leeway, true});
    }
}

std::optional<March::Step> March::stepAlong(const Piece &unit, Point direction, double length,
                                            const Goal &goal, double least, double open)
{
    const Field &field = m_staff.field;
    const Base &base = unit.base;
    // Its centre may not pass through a base, or too near an enemy.
    Neighbours inTheWay;
    for (const Neighbour &other : m_nearby) {
        const double aside = std::abs(other.offset.dot(direction.toRight()));
        const double along = other.offset.dot(direction);
        const double reach = other.base->radius + 1.5 * other.endMargin;
        if (aside > reach + base.radius || along < -reach - base.radius
            || along > length + reach + base.radius)
            continue;
        inTheWay.append(&other);
        if (other.passMargin < 0 || aside > reach + leeway || along < -reach)
            continue;
        const double into = runInto(*other.base, other.passMargin, base.at, direction);
        if (const double free =
                (into == 0 && !other.isFriend ? runInto(*other.base, leeway, base.at, direction) : into)
                - leeway;
            free < length) {
            length = free;
            m_obstacle = &other;
        }
        if (length < least)
            return std::nullopt;
    }
    if (length > open)
        length = groundAllows(m_staff.setup, unit, direction, length, m_allowance);
    length -= leeway;
    if (length < least)
        return std::nullopt;
    const Point looks = goal.watches ? (*goal.watches - (base.at + direction * length)).unit() : direction;
    const auto mayEndAt = [&](Point place) {
        if (!goal.edge && !field.contains(place, std::min(base.halfDepth, base.halfWidth))
            && field.contains(base.at, base.radius))
            return false;
        return field.contains(place) ? field.ground().allowsStanding(place, unit.fighter.tags)
                                     : goal.edge && edgeCrossed(field, place) == goal.edge;
    };
    std::optional<Step> best;
    for (const bool turns : {true, false}) {
        if (turns && looks.dot(base.ahead) > (goal.keepsLine ? facesWellEnoughInLine : facesWellEnough))
            continue;
        const Base turned = turns ? base.posed(base.at, facingOf(looks)) : base;
        double run = length;
        if (turns && field.turningOf(unit.fighter.tags) == FieldRules::Turning::Corners)
            run = std::min(run, m_allowance - leeway - base.radius * (turned.ahead - base.ahead).length());
        run = clearRun(inTheWay, turned, direction, run);
        while (run >= least && !mayEndAt(inHundredths(base.at + direction * run)))
            run = clearRun(inTheWay, turned, direction, run - 0.5);
        if (run >= least && (!best || run > 2 * best->run))
            best = Step{inHundredths(base.at + direction * run), turned.facing, run};
        if (best && best->run > length / 2)
            break;
    }
    return best;
}

/// How much of `run` it can go and end clear of all.
double March::clearRun(const Neighbours &inTheWay, const Base &turned, Point direction, double run)
{
    constexpr int mostTries = 3;
    Base end = turned;
    for (int tries = 0; tries < mostTries && run >= leastStep; ++tries) {
        end.at = turned.at + direction * run;
        const Neighbour *crowds = nullptr;
        for (const Neighbour *other : inTheWay) {
            if (mayBeWithin(end, *other->base, other->endMargin)
                && separation(end, *other->base) < other->endMargin) {
                crowds = other;
                break;
            }
        }
        if (!crowds)
            return run;
        m_obstacle = crowds;
        run = std::min(run, slideInto(turned, direction, grownBy(*crowds->base, crowds->endMargin))) - leeway;
    }
    return 0;
}

bool March::turnTo(PieceId id, Point place)
{
    const Base &base = m_staff.state[id].base;
    const Point looks = (place - base.at).unit();
    return looks.dot(base.ahead) < 0.8 && make({id, {base.at}, facingOf(looks)});
}

bool March::make(const order::Advance &advance)
{
    const Setup &setup = m_staff.setup;
    const bool needsControl =
        setup.routine(Routine::Kind::Control) && awaitsControl(m_staff.state[advance.piece]);
    const bool needsOrder = m_needsOrders && m_staff.state[advance.piece].isUnit();
    if (!needsControl && !needsOrder)
        return m_staff.give(advance);
    if (!m_staff.isLawful(advance))
        return false;
    if (needsOrder && !takeOrder(advance.piece))
        return true;
    if (needsControl)
        checkControl(advance.piece);
    if (const Piece &piece = m_staff.state[advance.piece];
        !piece.has(Deed::Halted) && piece.markers.isEmpty() && piece.travelled == 0)
        m_staff.giveJudged(advance);
    else
        m_staff.give(advance);
    return true;
}

/// It, and those of its division that stand in line with it and have moved, or not, as it has.
Pieces March::groupOf(PieceId id) const
{
    const State &state = m_staff.state;
    const bool hasMoved = state[id].has(Deed::Moved);
    Pieces group{id};
    for (qsizetype done = 0; done < group.size(); ++done) {
        for (const Sighting &each : m_staff.friends) {
            const Piece &other = state[each.id];
            if (areGrouped(m_staff.field, state[group[done]].base, other.base)
                && (hasMoved || awaitsControl(other)) && other.has(Deed::Moved) == hasMoved
                && (hasMoved || other.engaged.isEmpty()) && other.division == state[id].division
                && !group.contains(other.id))
                group.append(other.id);
        }
    }
    return group;
}

/// Its own commander's while there are any, and then the general's. Null where none are left.
int *March::ordersFor(const Piece &unit)
{
    for (const bool own : {true, false}) {
        for (auto &[commander, groups] : m_orders) {
            const Piece &character = m_staff.state[commander];
            const bool commands = unit.master
                                      ? unit.master == commander
                                      : character.succeeds == unit.division
                                            || (character.leader && character.division == unit.division);
            if (groups > 0 && (own ? commands : character.general))
                return &groups;
        }
    }
    return nullptr;
}

bool March::canBeOrdered(const Piece &unit)
{
    return !m_needsOrders || m_ordered.contains(unit.id) || ordersFor(unit);
}

bool March::takeOrder(PieceId id)
{
    if (m_ordered.contains(id))
        return true;
    int *groups = ordersFor(m_staff.state[id]);
    if (!groups)
        return false;
    --*groups;
    const Pieces group = groupOf(id);
    m_ordered.append(group.data(), group.size());
    return true;
}

void March::checkControl(PieceId id)
{
    const Pieces group = groupOf(id);
    m_staff.give(order::Control{{.units = group, .asLine = group.size() > 1}});
    if (m_staff.state[id].has(Deed::Halted))
        m_staff.give(order::Reroll{{.units = group}});
}

} // namespace vaward
