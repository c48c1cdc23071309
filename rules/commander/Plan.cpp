#include "rules/commander/Plan.h"

#include "rules/battle/Victory.h"

namespace vaward {
namespace {

/// Enemies as near as this to an objective are taken to be after it.
constexpr double objectiveWatch = 15;

/// What each turn of pressing takes off the least edge for an attack.
constexpr double growingImpatience = 0.04;
/// The cosine within which a line goes straight ahead, and does not wheel towards the enemy.
constexpr double straightEnough = 0.96;

/// The inches that shooters may go before the rest of their line.
constexpr double shootersLead = 3.5;

/// The turns that the slower army needs to cross the ground between the two as they deployed.
int turnsToMeet(const Setup &setup)
{
    BySide<Point> middle;
    BySide<double> pace;
    BySide<int> count;
    for (const Piece &piece : setup.pieces) {
        if (piece.isUnit() && piece.isOnTable()) {
            middle[piece.side] = middle[piece.side] + setup.starts[piece.id.place()].at;
            pace[piece.side] += setup.field->inches(piece.type.figures[Figure::Move]);
            ++count[piece.side];
        }
    }
    if (count.a == 0 || count.b == 0)
        return 0;
    const double gap = (middle.a * (1.0 / count.a) - middle.b * (1.0 / count.b)).length();
    return int(gap / std::max(3.0, std::min(pace.a / count.a, pace.b / count.b)));
}

} // namespace

template <class Distance>
Mission *Plan::soonest(Distance distance)
{
    Mission *best = nullptr;
    double least = endless;
    for (Mission &mission : missions) {
        if (mission.kind != Mission::Kind::Fight || mission.unit.move <= 0)
            continue;
        if (const double turns = distance(mission.unit) / mission.unit.move; turns < least) {
            best = &mission;
            least = turns;
        }
    }
    return best;
}

void Plan::draw(Staff &staff)
{
    missions.clear();
    for (const Sighting &unit : staff.friends) {
        if (!staff.commands(staff.state[unit.id]))
            continue;
        const Point at = staff.state[unit.id].base.at;
        const Sighting *enemy = staff.nearest(staff.enemies, at);
        missions.push_back(
            {.unit = unit, .distance = enemy ? (staff.state[enemy->id].base.at - at).length() : endless});
    }
    std::ranges::sort(missions, {},
                      [](const Mission &each) { return std::pair(each.distance, each.unit.id); });
    posture = Posture::Press;
    leastEdge = 0;
    if (staff.style == Style::Rush)
        return;
    choosePosture(staff);
    sendOffTable(staff);
    sendToCrossings(staff);
    sendToObjectives(staff);
    dressLines(staff);
}

void Plan::choosePosture(const Staff &staff)
{
    const Setup &setup = staff.setup;
    int lastTurnToWait = turnsToMeet(setup) + staff.temper.patience;
    lastTurnToWait = std::min(lastTurnToWait, likelyLastTurn(setup) / 4);
    if (winsIfTimeRunsOut(setup, staff.state, staff.side))
        posture = Posture::Defend;
    else if (staff.state.turn <= lastTurnToWait)
        posture = Posture::Approach;
    const int late = posture == Posture::Press ? staff.state.turn - lastTurnToWait : 0;
    leastEdge = staff.temper.leastEdge - growingImpatience * late;
}

/// For the best grade that is still possible, with a unit to spare.
void Plan::sendOffTable(Staff &staff)
{
    const Setup::Victory *best = bestExit(staff.setup, staff.state, staff.side);
    if (!best)
        return;
    Few<std::pair<double, Mission *>, 40> turns;
    for (Mission &mission : missions) {
        const Piece &piece = staff.state[mission.unit.id];
        if (!staff.isLocked(piece) && best->counts(piece.id) && mission.unit.move > 0)
            turns.append({0, &mission});
    }
    const qsizetype wanted = best->units + 1 - unitsExited(staff.state, staff.side, *best);
    if (turns.size() > wanted) {
        for (auto &[time, mission] : turns)
            time =
                staff.waysFor(mission->unit).towards(staff.state[mission->unit.id].base.at, best->edge).length
                / mission->unit.move;
        std::ranges::sort(turns);
        turns.resize(wanted);
    }
    for (const auto &[time, mission] : turns) {
        mission->kind = Mission::Kind::Leave;
        mission->edge = best->edge;
    }
}

/// Where the enemy would leave the table, a unit bars each ford or bridge that he has still to cross.
void Plan::sendToCrossings(Staff &staff)
{
    constexpr double behindCrossing = 2;
    const Setup::Victory *aim = bestExit(staff.setup, staff.state, enemyOf(staff.side));
    if (!aim)
        return;
    const Point outwards = directionOf(90 * int(aim->edge));
    Few<Point, 8> guarded;
    for (const Sighting &enemy : staff.enemies) {
        const Point from = staff.state[enemy.id].base.at;
        const std::optional<Point> crossing = staff.waysFor(enemy).crossingAhead(from, outwards);
        if (!crossing || guarded.contains(*crossing))
            continue;
        guarded.append(*crossing);
        const Point bank = *crossing + outwards * behindCrossing;
        // One that fights hand to hand is worth two turns' wait.
        Mission *mission = soonest([&](const Sighting &unit) {
            const Point way = bank - staff.state[unit.id].base.at;
            return way.dot(outwards) > 1 ? endless : way.length() + (unit.range > 0 ? 2 * unit.move : 0);
        });
        const double turnsLeft = (*crossing - from).length() / std::max(1.0, enemy.move) + 1;
        if (mission
            && (bank - staff.state[mission->unit.id].base.at).length() <= turnsLeft * mission->unit.move) {
            mission->kind = Mission::Kind::Guard;
            mission->crossing = bank;
        }
    }
}

/// One unit for each that counts at once, or that it may lose. One that counts only at the end is left until
/// the battle is well on, and then gets more units as the enemy has more there.
void Plan::sendToObjectives(Staff &staff)
{
    const Setup &setup = staff.setup;
    for (size_t place = 0; place < setup.objectives.size(); ++place) {
        const Setup::Objective &objective = setup.objectives[place];
        const std::optional<SideId> holder = staff.state.holders[place];
        const bool decides = isDecisive(setup, ObjectiveIndex(place));
        if (!objective.at || (holder && objective.forGood) || (!decides && objective.morale == 0))
            continue;
        const auto threats = std::ranges::count_if(staff.enemies, [&](const Sighting &enemy) {
            return (staff.state[enemy.id].base.at - *objective.at).length() < objectiveWatch;
        });
        if (holder == staff.side && threats == 0 && posture != Posture::Defend)
            continue;
        const auto share = std::ssize(missions) / std::ssize(setup.objectives);
        const auto wanted =
            decides && (!endsByTheClock(setup) || staff.state.turn > likelyLastTurn(setup) * 3 / 5)
                ? std::clamp<std::ptrdiff_t>(threats + 1, 1, std::max<std::ptrdiff_t>(1, share))
                : int(objective.forGood || objective.morale > 0 || holder == staff.side);
        for (int sent = 0; sent < wanted; ++sent) {
            Mission *mission = soonest([&](const Sighting &unit) {
                const Piece &piece = staff.state[unit.id];
                const double distance = (piece.base.at - *objective.at).length();
                const bool mayGetThere =
                    staff.field.ground().allowsStanding(*objective.at, piece.fighter.tags);
                return distance + (mayGetThere ? 0 : objectiveWatch);
            });
            if (!mission)
                return;
            mission->kind = Mission::Kind::Hold;
            mission->objective = ObjectiveIndex(place);
        }
    }
}

/// Units with a line move before those behind them, and after those that are in the thick of it.
void Plan::dressLines(const Staff &staff)
{
    Few<int, 8> divisions;
    for (const Mission &mission : missions) {
        if (const int division = staff.state[mission.unit.id].division; !divisions.contains(division)) {
            divisions.append(division);
            dressLine(staff, division);
        }
    }
    std::ranges::sort(missions, {},
                      [](const Mission &each) { return std::pair(each.distance, each.unit.id); });
}

/// The division goes one way, at a pace between its average and that of its slowest fighters.
void Plan::dressLine(const Staff &staff, int division)
{
    Few<Mission *, 32> line;
    Point middle;
    Point ahead;
    for (Mission &mission : missions) {
        const Piece &unit = staff.state[mission.unit.id];
        // Stragglers and late arrivals are not waited for.
        if (unit.division != division || mission.kind != Mission::Kind::Fight || mission.unit.move <= 0
            || mission.distance == endless || !unit.engaged.isEmpty()
            || (!line.isEmpty() && mission.distance > line.first()->distance + 3 * mission.unit.move))
            continue;
        line.append(&mission);
        middle = middle + unit.base.at;
        ahead = ahead + unit.base.ahead;
    }
    if (line.size() < 2)
        return;
    middle = middle * (1.0 / double(line.size()));
    Point pull;
    for (const Sighting &enemy : staff.enemies) {
        const Point way = staff.state[enemy.id].base.at - middle;
        pull = pull + way * (1 / (1 + way.squared() * way.squared()));
    }
    const Point heading = ahead.unit().dot(pull.unit()) > straightEnough ? ahead.unit() : pull.unit();
    double average = 0;
    double hindmost = endless;
    double distance = 0;
    for (const Mission *mission : line) {
        const double reach =
            (staff.state[mission->unit.id].base.at - middle).dot(heading) + mission->unit.move;
        average += reach / double(line.size());
        hindmost = mission->unit.range > 0 ? hindmost : std::min(hindmost, reach);
        distance += mission->distance;
    }
    const double front = (average + std::min(average, hindmost)) / 2 + staff.temper.lead;
    for (Mission *mission : line) {
        const double forwards = (staff.state[mission->unit.id].base.at - middle).dot(heading);
        mission->heading = heading;
        mission->pace =
            std::max(mission->unit.move / 3, front + (mission->unit.range > 0 ? shootersLead : 0) - forwards);
        mission->distance = distance / double(line.size()) - forwards;
    }
}

} // namespace vaward
