#include "rules/commander/Routes.h"

#include <queue>

namespace vaward {
namespace {

constexpr int sidesOfCell = 8;
/// Opposite sides are four apart.
constexpr std::array<std::pair<int, int>, sidesOfCell> cellSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
/// Cells share a goal within a block of so many a side.
constexpr int cellsInBlock = 8;
/// The cells of a large table grow beyond an inch, to keep its memory in bounds.
constexpr double mostWayCells = 7000;

constexpr TerrainKinds crossingKinds = bitOf(Terrain::Ford) | bitOf(Terrain::Bridge);

} // namespace

WayMap::WayMap(const Field &field, const TagSet &tags)
    : m_field(field), m_tags(tags),
      m_step(std::max(1.0, std::sqrt(field.size().x * field.size().y / mostWayCells))),
      m_cellsInInch(1 / m_step), m_columns(int(std::ceil(field.size().x / m_step))),
      m_rows(int(std::ceil(field.size().y / m_step))),
      m_isLevel(field.turningOf(tags) != FieldRules::Turning::HalfSpeed && !field.ground().slows(tags))
{
    if (field.flies(tags) || field.ground().kinds() == 0)
        return;
    placeCells();
    if (!m_hasBarriers)
        return;
    measureClearances<Cell>(m_cells, m_columns, &Cell::hasBarrier);
    linkCells();
    findCrossings();
    gatherGoals();
}

/// A cell's point is its middle, unless a narrow crossing runs through another part of it.
void WayMap::placeCells()
{
    const Ground &ground = m_field.ground();
    for (int place = 0; place < m_columns * m_rows; ++place) {
        const int row = place / m_columns;
        const Point middle = Point{place % m_columns + 0.5, row + 0.5} * m_step;
        const Going going = ground.goingAt(middle, m_tags);
        Cell cell{.at = middle, .isOpen = going.allowsStanding(), .hasBarrier = !going.allowsStanding()};
        for (const auto &[east, south] : cellSteps) {
            const Point aside = middle + Point{double(east), double(south)} * (m_step / 3);
            const bool isOpen = ground.allowsStanding(aside, m_tags);
            m_hasBarriers |= !isOpen;
            cell.hasBarrier |= !isOpen;
            if (!cell.isOpen && isOpen && (ground.kindsAt(aside) & crossingKinds) != 0)
                cell = {.at = aside, .isOpen = true, .hasBarrier = true};
        }
        m_cells.push_back(cell);
    }
}

void WayMap::linkCells()
{
    for (int place = 0; place < int(m_cells.size()); ++place) {
        Cell &cell = m_cells[size_t(place)];
        for (int side = 0; cell.isOpen && side < sidesOfCell / 2; ++side) {
            const int next = neighbour(place, side);
            if (next < 0 || !m_cells[size_t(next)].isOpen || !isClear(cell.at, m_cells[size_t(next)].at))
                continue;
            cell.links |= 1U << side;
            m_cells[size_t(next)].links |= 1U << (side + sidesOfCell / 2);
        }
    }
}

/// The middle of each patch of cells on a ford or bridge.
void WayMap::findCrossings()
{
    constexpr double widest = 8;
    std::vector<int> counts;
    for (const Cell &cell : m_cells) {
        if (!cell.isOpen || (m_field.ground().kindsAt(cell.at) & crossingKinds) == 0)
            continue;
        const auto same =
            std::ranges::find_if(m_crossings, [&](Point each) { return (each - cell.at).length() < widest; });
        if (same == m_crossings.end()) {
            m_crossings.push_back(cell.at);
            counts.push_back(1);
        } else {
            *same = *same + (cell.at - *same) * (1.0 / ++counts[size_t(same - m_crossings.begin())]);
        }
    }
}

std::optional<Point> WayMap::crossingAhead(Point from, Point direction) const
{
    std::optional<Point> nearest;
    for (const Point each : m_crossings) {
        if ((each - from).dot(direction) > 0
            && (!nearest || (each - from).squared() < (*nearest - from).squared()))
            nearest = each;
    }
    return nearest;
}

void WayMap::gatherGoals()
{
    m_goals.resize(4);
    for (int place = 0; place < int(m_cells.size()); ++place) {
        if (!m_cells[size_t(place)].isOpen)
            continue;
        const int row = place / m_columns;
        const int column = place % m_columns;
        const std::array isAtEdge{row == 0, column == m_columns - 1, row == m_rows - 1, column == 0};
        for (size_t edge = 0; edge < isAtEdge.size(); ++edge) {
            if (isAtEdge[edge])
                m_goals[edge].cells.push_back(place);
        }
        if (m_cells[size_t(place)].goal < 0)
            gatherGoalAt(place);
    }
}

/// The cells that are linked within its block share one goal, the midmost of them.
void WayMap::gatherGoalAt(int first)
{
    const auto blockOf = [&](int cell) {
        return std::pair(cell % m_columns / cellsInBlock, cell / m_columns / cellsInBlock);
    };
    std::vector<int> found{first};
    m_cells[size_t(first)].goal = int(m_goals.size());
    Point sum;
    for (size_t done = 0; done < found.size(); ++done) {
        const Cell &cell = m_cells[size_t(found[done])];
        sum = sum + cell.at;
        for (int side = 0; side < sidesOfCell; ++side) {
            const int next = neighbour(found[done], side);
            if ((cell.links >> side & 1U) != 0 && m_cells[size_t(next)].goal < 0
                && blockOf(next) == blockOf(first)) {
                m_cells[size_t(next)].goal = cell.goal;
                found.push_back(next);
            }
        }
    }
    const Point middle = sum * (1.0 / double(found.size()));
    m_goals.emplace_back().cells = {
        std::ranges::min(found, {}, [&](int cell) { return (m_cells[size_t(cell)].at - middle).squared(); })};
}

/// Only in a cell with barred ground in it is the ground itself looked at.
bool WayMap::isClear(Point from, Point to) const
{
    constexpr double fineStep = 0.25;
    if (!m_hasBarriers)
        return true;
    const double length = (to - from).length();
    const Point direction = (to - from).unit();
    const size_t quarter = quarterOf(direction);
    for (double done = 0;;) {
        const Point place = from + direction * std::min(done, length);
        const Cell &cell = m_cells[size_t(cellAt(place))];
        if (cell.hasBarrier && done > 0 && !m_field.ground().allowsStanding(place, m_tags))
            return false;
        if (done >= length)
            return true;
        done += cell.hasBarrier ? fineStep : m_step * (cell.clear[quarter] + 0.5);
    }
}

int WayMap::neighbour(int cell, int side) const
{
    const int column = cell % m_columns + cellSteps[size_t(side)].first;
    const int row = cell / m_columns + cellSteps[size_t(side)].second;
    return column < 0 || row < 0 || column >= m_columns || row >= m_rows ? -1 : row * m_columns + column;
}

int WayMap::openCellBy(Point place) const
{
    const int own = cellAt(place);
    if (m_cells[size_t(own)].links != 0 && !m_cells[size_t(own)].hasBarrier)
        return own;
    for (int side = -1; side < sidesOfCell; ++side) {
        const int cell = side < 0 ? own : neighbour(own, side);
        if (cell >= 0 && m_cells[size_t(cell)].links != 0 && isClear(place, m_cells[size_t(cell)].at))
            return cell;
    }
    return -1;
}

int WayMap::openCellNearest(Point place) const
{
    if (const int cell = openCellBy(place); cell >= 0)
        return cell;
    for (int ring = 1; ring < std::max(m_columns, m_rows); ++ring) {
        for (const auto &[east, south] : cellSteps) {
            if (const int cell = cellAt(place + Point{double(east), double(south)}.unit() * (ring * m_step));
                m_cells[size_t(cell)].links != 0)
                return cell;
        }
    }
    return -1;
}

/// Dijkstra's search, in which a cell aims past its neighbour for as long as the line is clear (Lazy Theta*).
void WayMap::measure(Goal &goal) const
{
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<Signpost> &posts = goal.signposts;
    posts.resize(m_cells.size());
    std::vector<int> reachedFrom(m_cells.size());
    std::vector<bool> isDone(m_cells.size());
    const auto by = [&](int cell, int aim) {
        return Signpost{posts[size_t(aim)].length
                            + float((m_cells[size_t(cell)].at - m_cells[size_t(aim)].at).length()),
                        aim};
    };
    for (const int cell : goal.cells) {
        posts[size_t(cell)] = {0, cell};
        reachedFrom[size_t(cell)] = cell;
        queue.emplace(0, cell);
    }
    while (!queue.empty()) {
        const int cell = queue.top().second;
        queue.pop();
        if (isDone[size_t(cell)])
            continue;
        isDone[size_t(cell)] = true;
        Signpost &post = posts[size_t(cell)];
        if (!isClear(m_cells[size_t(cell)].at, m_cells[size_t(post.aim)].at))
            post = by(cell, reachedFrom[size_t(cell)]);
        for (int side = 0; side < sidesOfCell; ++side) {
            const int next = neighbour(cell, side);
            if ((m_cells[size_t(cell)].links >> side & 1U) == 0 || isDone[size_t(next)])
                continue;
            if (const Signpost offered = by(next, post.aim); offered.length < posts[size_t(next)].length) {
                posts[size_t(next)] = offered;
                reachedFrom[size_t(next)] = cell;
                queue.emplace(offered.length, next);
            }
        }
    }
}

WayMap::Way WayMap::follow(Point from, int goal) const
{
    const int cell = openCellBy(from);
    if (cell < 0 || goal < 0)
        return {from};
    Goal &wanted = m_goals[size_t(goal)];
    if (!wanted.isMeasured.load(std::memory_order_acquire)) {
        std::call_once(wanted.measuring, [&] { measure(wanted); });
        wanted.isMeasured.store(true, std::memory_order_release);
    }
    int aim = wanted.signposts[size_t(cell)].aim;
    if (aim < 0)
        return {from};
    // A unit that stands at the turning looks to the next.
    if (const int next = wanted.signposts[size_t(aim)].aim;
        (m_cells[size_t(aim)].at - from).squared() < 4 * m_step * m_step
        && isClear(from, m_cells[size_t(next)].at))
        aim = next;
    return {m_cells[size_t(aim)].at,
            (m_cells[size_t(aim)].at - from).length() + wanted.signposts[size_t(aim)].length, goal};
}

WayMap::Way WayMap::towards(Point from, Point place) const
{
    if (isClear(from, place))
        return {place, (place - from).length()};
    const int end = openCellNearest(place);
    if (end < 0)
        return {place};
    const Cell &last = m_cells[size_t(end)];
    if ((last.at - place).squared() > m_step * m_step && isClear(from, last.at))
        return {last.at, (last.at - from).length() + (place - last.at).length()};
    Way way = follow(from, last.goal);
    if (way.length == endless)
        return {place};
    way.length += (place - m_cells[size_t(m_goals[size_t(last.goal)].cells.front())].at).length();
    return way;
}

WayMap::Way WayMap::towards(Point from, Edge edge) const
{
    const Point off = m_field.beyond(from, edge);
    return isClear(from, off) ? Way{off, (off - from).length()} : follow(from, int(edge));
}

double WayMap::remainderOf(const Way &way, Point from) const
{
    if (way.goal < 0)
        return (way.aim - from).length();
    const std::vector<Signpost> &posts = m_goals[size_t(way.goal)].signposts;
    const int cell = openCellBy(from);
    const int aim = cell < 0 ? -1 : posts[size_t(cell)].aim;
    return aim < 0 ? endless : (m_cells[size_t(aim)].at - from).length() + posts[size_t(aim)].length;
}

const WayMap &Routes::mapFor(const TagSet &tags) const
{
    const std::scoped_lock lock(m_making);
    return m_maps
        .try_emplace({m_field->flies(tags),
                      mixedInto(m_field->ground().classOf(tags), std::uint64_t(m_field->turningOf(tags)))},
                     *m_field, tags)
        .first->second;
}

} // namespace vaward
