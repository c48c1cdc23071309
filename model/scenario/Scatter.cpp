#include "model/scenario/Scatter.h"

#include "model/scenario/Curves.h"
#include "model/scenario/Sketch.h"
#include "rules/dice/SeededDice.h"

namespace vaward {
namespace {

/// Lays out a table of the usual size, which is then stretched to the real one.
class TerrainScatterer
{
public:
    static constexpr QRectF table{0, 0, 72, 48};

    explicit TerrainScatterer(int seed) : m_dice(seed) {}

    QList<Feature> layOut(Landscape landscape)
    {
        const double north = between(20, 52);
        const Feature road{.terrain = Terrain::Road,
                           .points = swaying({north, 0}, {north + between(-12, 12), 48}, 2.2)};
        m_features.append(road);
        if (chance(landscape == Landscape::Open ? 25 : 55))
            addRiver(road);
        if (landscape != Landscape::Open || chance(50))
            addSettlement(road);

        using enum Terrain;
        const std::array kinds{Hill, Wood, chance(50) ? Hill : Wood, chance(65) ? Marsh : Lake, Wood, Hill,
                               Wood, Wood};
        const std::array<size_t, 3> counts{3, 5, 8};
        for (size_t index = 0; index < counts[size_t(landscape)]; ++index)
            addArea(kinds[index], index % 2 == 0);
        for (int count = 0; count < int(landscape); ++count)
            addObstacle();
        return m_features;
    }

private:
    static constexpr int attempts = 80;

    double between(double low, double high) { return low + (high - low) * m_dice.below(1001) / 1000; }
    bool chance(int percent) { return m_dice.below(100) < percent; }
    Points swaying(QPointF from, QPointF to, double swing)
    {
        return meander(from, to, swing, m_dice.below(1 << 30));
    }

    /// The two numbers are drawn in a fixed order, which the arguments of a call would not be.
    QPointF placeIn(const QRectF &box)
    {
        const double x = between(box.left(), box.right());
        return {x, between(box.top(), box.bottom())};
    }

    bool addIfClear(const Feature &feature, double gap)
    {
        const Points trace = traceOf(feature);
        const auto isInTheWay = [&](const Feature &other) {
            if (!boundsOf(other).intersects(boundsOf(feature) + QMarginsF(gap, gap, gap, gap)))
                return false;
            return covers(feature, other.points.first())
                   || std::ranges::any_of(stationsAlong(trace, 1, true), [&](const Station &each) {
                          return covers(other, each.place, gap);
                      });
        };
        if (!table.contains(boundsOf(feature)) || std::ranges::any_of(m_features, isInTheWay))
            return false;
        m_features.append(feature);
        return true;
    }

    void addRiver(const Feature &road)
    {
        const QPointF from = placeIn({0, 17, 0, 14});
        const QPointF to = placeIn({72, 17, 0, 14});
        const Feature river{.terrain = Terrain::River, .points = swaying(from, to, 3.2)};
        const Points course = traceOf(river);
        const Station meeting =
            std::ranges::min(stationsAlong(traceOf(road), 0.2, false), {},
                             [&](const Station &each) { return distanceToPath(each.place, course, false); });
        const QList<Station> banks = stationsAlong(course, 1, false);
        const Station shallows =
            banks[qsizetype(double(banks.size()) * (meeting.place.x() > 36 ? 0.2 : 0.8))];
        const auto across = [](Terrain kind, QPointF place, QPointF half) {
            return Feature{.terrain = kind, .points = {place - half, place + half}};
        };
        m_features.append({river, across(Terrain::Bridge, meeting.place, meeting.direction * 2.1),
                           across(Terrain::Ford, shallows.place, leftOf(shallows.direction) * 1.4)});
    }

    void addSettlement(const Feature &road)
    {
        const QList<Station> wayside = stationsAlong(traceOf(road), 1, false);
        const qsizetype middle = wayside.size() * (chance(50) ? 1 : 3) / 4;
        int houses = 3 + m_dice.below(2);
        for (int attempt = 0; attempt < attempts && houses > 0; ++attempt) {
            const Station &by = wayside[middle + m_dice.below(9) - 4];
            const QPointF place =
                by.place + leftOf(by.direction) * between(2.4, 3.4) * (attempt % 2 == 0 ? 1 : -1);
            const QPointF half = by.direction * between(1.2, 1.7);
            houses -= addIfClear({.terrain = Terrain::Building, .points = {place - half, place + half}}, 0.6)
                          ? 1
                          : 0;
        }
    }

    /// The halves of the table take turns, so that neither flank gets it all.
    void addArea(Terrain kind, bool west)
    {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const double width =
                (kind == Terrain::Hill ? between(15, 21) : between(11, 17)) * (1 - attempt / 160.0);
            QRectF box(0, 0, width, width * between(0.55, 0.75));
            box.moveCenter(placeIn({west ? 6.0 : 38.0, 7, 28, 34}));
            const Feature area{.terrain = kind, .points = blobIn(box, m_dice.below(1 << 30))};
            if (addIfClear(turned(area, between(-25, 25), box.center()), 1.8))
                return;
        }
    }

    void addObstacle()
    {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const QPointF from = placeIn({4, 12, 54, 24});
            if (addIfClear({.terrain = Terrain::Obstacle, .points = {from, from + placeIn({7, -2, 4, 4})}},
                           1.8))
                return;
        }
    }

    SeededDice m_dice;
    QList<Feature> m_features;
};

} // namespace

void scatterTerrain(BattleMap &map, int seed, Landscape landscape)
{
    const QRectF table = tableOf(map);
    const double scale = std::min(table.width() / TerrainScatterer::table.width(),
                                  table.height() / TerrainScatterer::table.height());
    map.features.removeIf([](const Feature &each) { return each.kind == Feature::Kind::Terrain; });
    for (Feature feature : TerrainScatterer(seed).layOut(landscape)) {
        if (scale < 1 && formOf(feature) != Form::Area)
            feature.width = widthOf(feature) * scale;
        feature.id = unusedId(map.features);
        map.features.append(tidied(stretched(feature, TerrainScatterer::table, table)));
    }
}

} // namespace vaward
