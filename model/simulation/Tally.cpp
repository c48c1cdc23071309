#include "model/simulation/Tally.h"

#include "model/game/state/TableLayout.h"
#include "rules/battle/Victory.h"

#include <cmath>

namespace vaward {
namespace {

constexpr int squaresAcross = 48;

Ending endingByClaim(const Setup &setup, const State &state, SideId winner)
{
    using enum Ending::Kind;
    const Setup::Victory *claim = bestClaim(setup, state, winner);
    if (!claim)
        return {winner, LeftField};
    switch (claim->goal) {
    case Goal::BreakEnemy:
        return {winner, Broken};
    case Goal::HoldObjectives:
        return {winner, Objectives, int(claim - setup.victory.data())};
    case Goal::MostPoints:
        return {winner, Points};
    case Goal::ExitUnits:
        return {winner, Exit};
    case Goal::Survive:
    case Goal::Judged:
        break;
    }
    return {winner, Survived};
}

Ending endingOf(const Setup &setup, const State &state)
{
    using Cause = Verdict::Cause;
    const Verdict &verdict = *state.result;
    if (!verdict.winner)
        return {std::nullopt, verdict.cause == Cause::Agreement ? Ending::Kind::CutOff : Ending::Kind::Draw};
    switch (verdict.cause) {
    case Cause::Broken:
    case Cause::Concession:
        return {verdict.winner, Ending::Kind::Broken};
    case Cause::WipedOut:
        return {verdict.winner, Ending::Kind::Destroyed};
    case Cause::Exit:
        return {verdict.winner, Ending::Kind::Exit};
    default:
        return endingByClaim(setup, state, *verdict.winner);
    }
}

int twentiethsLost(const Morale &morale)
{
    return 20 * morale.unitsLost / std::max(1, morale.units);
}

/// The lowest number among the battles whose course has the least `cost`.
int numberOfLeast(const auto &courses, auto cost)
{
    const auto least =
        std::ranges::min_element(courses, {}, [&](const auto &each) { return cost(each.first); });
    return least->second.lowestNumber;
}

} // namespace

Tally::Tally(const Battlefield &battlefield)
    : m_units(battlefield.setup().pieces.size()), m_objectives(battlefield.setup().objectives.size())
{
    const BattleMap map = tableFor(battlefield.deployed().scenario()).map;
    m_falls.square = std::max(map.widthInches, map.depthInches) / squaresAcross;
    m_falls.columns = std::clamp(int(std::ceil(map.widthInches / m_falls.square)), 1, squaresAcross);
    m_falls.rows = std::clamp(int(std::ceil(map.depthInches / m_falls.square)), 1, squaresAcross);
    m_falls.counts.resize(size_t(m_falls.columns) * size_t(m_falls.rows));
}

void Tally::addBattle(const Setup &setup, BattleRunner &runner, const BattleSeed &seed)
{
    const State &state = runner.fight(seed);
    const std::optional<SideId> winner = state.result->winner;
    m_wins.add(winner);
    m_byStyles[placeOf(seed.styles)].add(winner);
    m_byFirst[runner.firstToMove()].add(winner);
    for (const Piece &piece : std::span(state.pieces).first(m_units.size())) {
        if (!piece.isUnit())
            continue;
        UnitCounts &counts = m_units[piece.id.place()];
        counts.fought += int(runner.hasFought(piece.id));
        if (isLost(piece.place)) {
            ++counts.lost;
            addFall(piece.base.at);
        }
    }
    for (size_t place = 0; place < m_objectives.size(); ++place) {
        m_objectives[place].contested += int(runner.wasContested(ObjectiveIndex(place)));
        if (const std::optional<SideId> holder = state.holders[place])
            ++m_objectives[place].held[*holder];
    }
    const int lead = twentiethsLost(state.morale(SideId::B)) - twentiethsLost(state.morale(SideId::A));
    addCourse({endingOf(setup, state), state.result->turn, lead}, {1, seed.number});
}

Tally &Tally::operator+=(const Tally &other)
{
    m_wins += other.m_wins;
    for (size_t place = 0; place < m_byStyles.size(); ++place)
        m_byStyles[place] += other.m_byStyles[place];
    for (const SideId side : bothSides)
        m_byFirst[side] += other.m_byFirst[side];
    for (size_t place = 0; place < m_units.size(); ++place) {
        m_units[place].lost += other.m_units[place].lost;
        m_units[place].fought += other.m_units[place].fought;
    }
    for (size_t place = 0; place < m_objectives.size(); ++place) {
        m_objectives[place].contested += other.m_objectives[place].contested;
        for (const SideId side : bothSides)
            m_objectives[place].held[side] += other.m_objectives[place].held[side];
    }
    std::ranges::transform(m_falls.counts, other.m_falls.counts, m_falls.counts.begin(), std::plus());
    for (const auto &[course, sample] : other.m_courses)
        addCourse(course, sample);
    return *this;
}

void Tally::addCourse(const Course &course, Sample sample)
{
    Sample &known = m_courses.try_emplace(course, Sample{0, sample.lowestNumber}).first->second;
    known.battles += sample.battles;
    known.lowestNumber = std::min(known.lowestNumber, sample.lowestNumber);
}

void Tally::addFall(Point place)
{
    const auto column = size_t(std::clamp(int(place.x / m_falls.square), 0, m_falls.columns - 1));
    const auto row = size_t(std::clamp(int(place.y / m_falls.square), 0, m_falls.rows - 1));
    ++m_falls.counts[row * size_t(m_falls.columns) + column];
}

QList<std::pair<Ending, int>> Tally::endings() const
{
    QList<std::pair<Ending, int>> counted;
    for (const auto &[course, sample] : m_courses) {
        if (counted.isEmpty() || counted.last().first != course.ending)
            counted.append({course.ending, 0});
        counted.last().second += sample.battles;
    }
    std::ranges::stable_sort(counted, std::greater(), &std::pair<Ending, int>::second);
    return counted;
}

std::map<int, int> Tally::lengths() const
{
    std::map<int, int> counted;
    for (const auto &[course, sample] : m_courses)
        counted[course.turns] += sample.battles;
    return counted;
}

double Tally::meanTurns() const
{
    double sum = 0;
    for (const auto &[turns, count] : lengths())
        sum += double(turns) * count;
    return sum / std::max(1, battles());
}

int Tally::medianTurns() const
{
    int over = 0;
    for (const auto &[turns, count] : lengths()) {
        over += count;
        if (over >= battles() - over)
            return turns;
    }
    return 0;
}

int Tally::typicalNumber() const
{
    const std::pair<Ending, int> commonest = endings().first();
    double turns = 0;
    double lead = 0;
    for (const auto &[course, sample] : m_courses) {
        const double weight =
            course.ending == commonest.first ? double(sample.battles) / commonest.second : 0;
        turns += weight * course.turns;
        lead += weight * course.lead;
    }
    return numberOfLeast(m_courses, [&](const Course &course) {
        return std::pair(course.ending != commonest.first,
                         std::hypot(course.turns - turns, course.lead - lead));
    });
}

int Tally::numberOf(Pick pick) const
{
    if (pick == Pick::Typical)
        return typicalNumber();
    if (pick == Pick::Closest) {
        return numberOfLeast(m_courses, [](const Course &course) {
            return std::tuple(!course.ending.winner, std::abs(course.lead), -course.turns);
        });
    }
    const SideId side = pick == Pick::BestForA ? SideId::A : SideId::B;
    return numberOfLeast(m_courses, [side](const Course &course) {
        return std::tuple(course.ending.winner != side, course.ending.winner.has_value(),
                          side == SideId::A ? -course.lead : course.lead, course.turns);
    });
}

} // namespace vaward
