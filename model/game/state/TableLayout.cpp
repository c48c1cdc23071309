#include "model/game/state/TableLayout.h"

#include "model/scenario/Ground.h"
#include "model/scenario/MapGeometry.h"
#include "rules/set/FieldDefaults.h"

namespace vaward {
namespace {

/// Troops with no zone stand so near to their own edge.
constexpr double homeDepth = 6;
constexpr double gapInLine = 0.1;
/// Of reinforcements.
constexpr int mostAbreast = 3;

double inchesOf(double millimetres)
{
    return millimetres / millimetresIn(DistanceUnit::Inches, {});
}

Point pointOf(QPointF place)
{
    return {place.x(), place.y()};
}

GroundPiece groundPieceOf(const Feature &feature, Terrain kind, const Rulebook &rulebook)
{
    GroundPiece piece{kind};
    Feature shape = feature;
    // A crossing is drawn to the banks, and must outreach the cells of the river.
    if (formOf(shape) == Form::Bar && (kind == Terrain::Ford || kind == Terrain::Bridge)) {
        const Point step = (pointOf(shape.points[1]) - pointOf(shape.points[0])).unit() * 0.4;
        shape.points = {shape.points[0] - QPointF(step.x, step.y), shape.points[1] + QPointF(step.x, step.y)};
        shape.width = std::max(0.6, widthOf(shape) - 0.36);
    }
    for (const QPointF &place : traceOf(shape))
        piece.points.push_back(pointOf(place));
    piece.width = formOf(shape) == Form::Line ? widthOf(shape) : 0;
    for (const TerrainRow &row : rowsInPlay(feature, rulebook.rules().field)) {
        if (const std::optional<TagMask> who =
                row.effect == TerrainRow::Effect::BlocksSight ? TagMask() : rulebook.maskOf(row.who))
            piece.rows.push_back(
                {*who, row.effect,
                 row.takesDistance() ? row.value * inchesInUnit(rulebook.rules().scale) : row.value});
    }
    return piece;
}

std::vector<GroundPiece> terrainOf(const BattleMap &map, const Rulebook &rulebook)
{
    std::vector<GroundPiece> pieces;
    for (const Feature &feature : map.features) {
        if (const std::optional<Terrain> kind = kindInPlay(feature))
            pieces.push_back(groundPieceOf(feature, *kind, rulebook));
    }
    return pieces;
}

/// A stretch of front that troops form up behind.
struct Front
{
    Point middle;
    double facing = 0;
    double length = 0;
};

Front alongEdge(const BattleMap &map, Edge edge, double inFromEdge)
{
    const Point centre{map.widthInches / 2, map.depthInches / 2};
    const bool isLong = edge == Edge::North || edge == Edge::South;
    const double facing = normalFacing(90 * int(edge) + 180);
    return {centre - directionOf(facing) * std::max(0.0, (isLong ? centre.y : centre.x) - inFromEdge), facing,
            isLong ? map.widthInches : map.depthInches};
}

Edge homeEdge(SideId side)
{
    return side == SideId::A ? Edge::South : Edge::North;
}

Front frontOfBlock(const Feature &block)
{
    const Point line = pointOf(block.points[1]) - pointOf(block.points[0]);
    const double facing = facingOf(line.toRight() * -1);
    return {pointOf(centreOf(block)) + directionOf(facing) * (widthOf(block) / 2), facing, line.length()};
}

const Feature *zoneOf(const BattleMap &map, SideId side)
{
    const auto found = std::ranges::find_if(map.features, [side](const Feature &each) {
        return each.kind == Feature::Kind::Zone && each.side == side && formOf(each) != Form::Spot;
    });
    return found == map.features.end() ? nullptr : &*found;
}

/// The side of its zone that is towards the enemy's.
Front homeFront(const BattleMap &map, SideId side)
{
    const auto centreFor = [&](SideId whose) {
        const Feature *zone = zoneOf(map, whose);
        return zone ? pointOf(boundsOf(*zone).center()) : alongEdge(map, homeEdge(whose), 0).middle;
    };
    const Feature *zone = zoneOf(map, side);
    if (!zone)
        return alongEdge(map, homeEdge(side), homeDepth);
    const QRectF box = boundsOf(*zone).intersected(tableOf(map));
    const double facing =
        normalFacing(90 * std::round(facingOf(centreFor(enemyOf(side)) - centreFor(side)) / 90));
    const bool facesUpOrDown = facing == 0 || facing == 180;
    return {pointOf(box.center()) + directionOf(facing) * ((facesUpOrDown ? box.height() : box.width()) / 2),
            facing, facesUpOrDown ? box.width() : box.height()};
}

/// From left to right along the front, in further ranks where it is too short. Returns the inches of it that
/// are left over.
double formUp(BattleTerms &terms, const QList<PieceId> &units, const Front &front, double gap)
{
    const Point ahead = directionOf(front.facing);
    const auto baseOf = [&](PieceId id) -> const Base & { return terms.pieces[id.place()].base; };
    double back = 0;
    double slack = front.length;
    for (qsizetype first = 0; first < units.size();) {
        qsizetype last = first;
        double length = 2 * baseOf(units[first]).halfWidth;
        while (last + 1 < units.size()
               && length + gap + 2 * baseOf(units[last + 1]).halfWidth <= front.length + gapInLine)
            length += gap + 2 * baseOf(units[++last]).halfWidth;
        slack = std::min(slack, front.length - length);
        double along = -length / 2;
        double depth = 0;
        for (; first <= last; ++first) {
            const Base &base = baseOf(units[first]);
            terms.starts[units[first].place()] =
                base.posed(inHundredths(front.middle + ahead.toRight() * (along + base.halfWidth)
                                        - ahead * (back + base.halfDepth)),
                           front.facing);
            along += 2 * base.halfWidth + gap;
            depth = std::max(depth, 2 * base.halfDepth);
        }
        back += depth + gapInLine;
    }
    return std::max(0.0, slack);
}

/// Divisions stand side by side. In each, the slow troops take the middle and the quick ones the wings.
QList<PieceId> inBattleOrder(const BattleTerms &terms, QList<PieceId> units)
{
    const auto pieceOf = [&](PieceId id) -> const Piece & { return terms.pieces[id.place()]; };
    std::ranges::stable_sort(units, {}, [&](PieceId id) {
        return std::pair(pieceOf(id).division, pieceOf(id).type.figures[Figure::Move]);
    });
    QList<PieceId> line;
    for (qsizetype place = 0, start = 0; place < units.size(); ++place) {
        start =
            place > 0 && pieceOf(units[place]).division != pieceOf(units[place - 1]).division ? place : start;
        line.insert((place - start) % 2 == 0 ? place : start, units[place]);
    }
    return line;
}

/// Works out where each piece is to begin.
class Deployment
{
public:
    Deployment(BattleTerms &terms, const Scenario &scenario, const QList<Identity> &identities)
        : m_terms(terms), m_scenario(scenario), m_map(scenario.map), m_identities(identities),
          m_hasPlace(terms.pieces.size())
    {}

    void layOut()
    {
        m_terms.starts.resize(m_terms.pieces.size());
        for (qsizetype place = 0; place < m_scenario.reinforcements.size(); ++place)
            bringOn(ArrivalIndex(place));
        for (const Feature &feature : m_map.features) {
            if (feature.kind == Feature::Kind::Block && formOf(feature) == Form::Bar)
                deploy(take([&](const Piece &unit) {
                           return isSelected(m_scenario, identityOf(unit), {feature.troops});
                       }),
                       frontOfBlock(feature), gapInLine);
        }
        for (const SideId side : bothSides) {
            const Front front = homeFront(m_map, side);
            deploy(inBattleOrder(m_terms, take([side](const Piece &unit) { return unit.side == side; })),
                   front, 3 * gapInLine);
            m_terms.homes[side] =
                Base().posed(front.middle - directionOf(front.facing) * (homeDepth / 2), front.facing);
        }
        for (const Piece &piece : m_terms.pieces) {
            if (!piece.isUnit())
                placeCharacter(piece);
        }
    }

private:
    const Identity &identityOf(const Piece &piece) const { return m_identities[qsizetype(piece.id.place())]; }

    void deploy(const QList<PieceId> &units, const Front &front, double gap)
    {
        const double slack = formUp(m_terms, units, front, gap);
        m_terms.lines.push_back({{units.begin(), units.end()}, slack});
    }

    /// The units among them that have no place yet.
    QList<PieceId> take(const std::function<bool(const Piece &)> &wanted)
    {
        QList<PieceId> units;
        for (const Piece &piece : m_terms.pieces) {
            if (piece.isUnit() && !m_hasPlace[piece.id.place()] && wanted(piece)) {
                m_hasPlace[piece.id.place()] = true;
                units.append(piece.id);
            }
        }
        return units;
    }

    void bringOn(ArrivalIndex arrival)
    {
        const Reinforcement &reinforcement = m_scenario.reinforcements[qsizetype(arrival.place())];
        BattleTerms::Arrival &terms = m_terms.arrivals[arrival.place()];
        const QList<PieceId> units = take([arrival](const Piece &unit) { return unit.arrival == arrival; });
        terms.places.resize(
            size_t(std::max<qsizetype>(1, terms.entryTable ? terms.entryTable->rows.size() : 1)));
        // The first entry point comes last, and so gives each unit its start.
        for (size_t entry = terms.places.size(); !units.isEmpty() && entry-- > 0;) {
            Front front = frontAt(reinforcement, int(entry), m_terms.pieces[units.first().place()].base);
            if (terms.perTurn > 0 && terms.perTurn < mostAbreast)
                front.length *= double(terms.perTurn) / mostAbreast;
            formUp(m_terms, units, front, gapInLine);
            for (const PieceId unit : units)
                terms.places[entry].push_back(m_terms.starts[unit.place()]);
        }
    }

    /// Along the edge at their arrow, or at the middle of their edge.
    Front frontAt(const Reinforcement &reinforcement, int entry, const Base &base) const
    {
        const double depth = 2 * base.halfDepth + gapInLine;
        const SideId side = m_scenario.sideOf(reinforcement.troops.force).value_or(SideId::A);
        Front front = alongEdge(m_map, reinforcement.edge.value_or(homeEdge(side)), depth);
        for (const Feature &arrow : m_map.features) {
            if (arrow.kind == Feature::Kind::Arrival && arrow.reinforcement == reinforcement.id
                && arrow.entry == entry && formOf(arrow) == Form::Bar) {
                front.facing = facingOf(pointOf(arrow.points[1]) - pointOf(arrow.points[0]));
                front.middle = pointOf(arrow.points[0]) + directionOf(front.facing) * depth;
            }
        }
        front.length = mostAbreast * (2 * base.halfWidth + gapInLine);
        return front;
    }

    /// Behind the unit that the army names, or else the middle one of the division, or of the side.
    void placeCharacter(const Piece &character)
    {
        const Identity &identity = identityOf(character);
        const UnitNumber named = characterOf(m_scenario, identity)->unit;
        const auto nearness = [&](const Piece &unit) {
            const bool isNamed =
                named && identityOf(unit).force == identity.force && identityOf(unit).number == named;
            return unit.side != character.side || !unit.isUnit() || unit.arrival != character.arrival ? 0
                   : isNamed                                                                          ? 3
                   : unit.division == character.division                                              ? 2
                                                                                                      : 1;
        };
        const int best = nearness(*std::ranges::max_element(m_terms.pieces, {}, nearness));
        QList<PieceId> units;
        for (const Piece &unit : m_terms.pieces) {
            if (best > 0 && nearness(unit) == best)
                units.append(unit.id);
        }
        const Base &front =
            units.isEmpty() ? m_terms.homes[character.side] : m_terms.starts[units[units.size() / 2].place()];
        m_terms.starts[character.id.place()] = character.base.posed(
            inHundredths(front.placeAt(0, -front.halfDepth - character.base.halfDepth - gapInLine)),
            front.facing);
    }

    BattleTerms &m_terms;
    const Scenario &m_scenario;
    const BattleMap &m_map;
    const QList<Identity> &m_identities;
    std::vector<bool> m_hasPlace;
};

} // namespace

Scenario tableFor(Scenario scenario)
{
    const BattleMap usual;
    if (!scenario.map.features.isEmpty() || scenario.map.widthInches != usual.widthInches
        || scenario.map.depthInches != usual.depthInches)
        return scenario;
    const BaseSize base = withFieldRules(scenario.rules)->field.base;
    const int ranks = std::max(1, int(homeDepth / (inchesOf(base.depth) + gapInLine)));
    for (const SideId side : bothSides) {
        int units = 0;
        for (const Force &force : scenario.side(side).forces)
            units += force.army.unitCount();
        const double needed = std::ceil(double(units) / ranks) * (inchesOf(base.frontage) + 3 * gapInLine);
        if (needed > scenario.map.widthInches)
            scenario.map.widthInches = 12 * std::ceil(needed / 12);
    }
    return scenario;
}

Base baseFor(const RuleSet &rules, const UnitType &type, bool isUnit)
{
    const BaseSize size = type.base.value_or(rules.field.base);
    return isUnit ? Base::sized(inchesOf(size.frontage), inchesOf(size.depth)) : Base::sized(1, 1);
}

void layOutTable(BattleTerms &terms, const Scenario &scenario, const Rulebook &rulebook,
                 const QList<Identity> &identities)
{
    const Scenario table = tableFor(scenario);
    const BattleMap &map = table.map;
    terms.field = std::make_shared<const Field>(rulebook, Point{map.widthInches, map.depthInches},
                                                [map, rulebook] { return terrainOf(map, rulebook); });
    for (qsizetype place = 0; place < table.objectives.size(); ++place) {
        const Objective &objective = table.objectives[place];
        terms.objectives[size_t(place)].radius = objective.radiusInches;
        for (const Feature &marker : map.features) {
            if (marker.kind == Feature::Kind::Objective && marker.objective == objective.id)
                terms.objectives[size_t(place)].at = pointOf(centreOf(marker));
        }
    }
    Deployment(terms, table, identities).layOut();
}

} // namespace vaward
