#include "forms/map/MapViewport.h"

#include "model/scenario/ScenarioEdits.h"
#include "tests/forms/scenario/OpenScenario.h"
#include "tests/support/TestProgram.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace vaward;

class MapViewportTest : public QObject
{
    Q_OBJECT

    static QImage pictureOf(MapViewport &view, const Scenario &scenario)
    {
        QImage picture(800, 540, QImage::Format_RGB32);
        view.setScenario(scenario);
        view.resize(picture.size());
        QPainter painter(&picture);
        view.paint(painter, 1, false);
        return picture;
    }

private slots:
    void aLongMoveRepaintsOnlyItsTwoEnds()
    {
        Scenario scenario = samples::scenario("Far apart");
        addFeature(scenario, {.terrain = Terrain::Lake, .points = {{4, 4}, {10, 4}, {10, 10}, {4, 10}}});
        MapViewport view;
        const QImage before = pictureOf(view, scenario);
        for (QPointF &point : scenario.map.features.last().points)
            point += QPointF(50, 30);
        view.setScenario(scenario);
        QCOMPARE(view.spoiled().size(), 2);
        for (const QRect &patch : view.spoiled())
            QVERIFY(patch.width() < 160 && patch.height() < 160);

        const QImage patched = pictureOf(view, scenario);
        MapViewport freshView;
        const QImage fresh = pictureOf(freshView, scenario);
        for (const QPointF end : {QPointF(7, 7), QPointF(57, 37)}) {
            const QPoint pixel = view.transform().map(end).toPoint();
            QCOMPARE(patched.pixel(pixel), fresh.pixel(pixel));
            QVERIFY(patched.pixel(pixel) != before.pixel(pixel));
        }
        QVERIFY(view.spoiled().isEmpty());
    }

    void whatWasLiftedIsRepaintedOnlyWhereItLands()
    {
        Scenario scenario = samples::scenario("Lifted");
        const FeatureId lake =
            addFeature(scenario, {.terrain = Terrain::Lake, .points = {{4, 4}, {10, 4}, {7, 10}}});
        MapViewport view;
        view.setScenario(scenario);
        view.lift({lake});
        pictureOf(view, scenario);
        scenario.map.features.last() = moved(scenario.map.features.last(), {50, 30});
        view.setScenario(scenario);
        view.lift({});
        QCOMPARE(view.spoiled().size(), 1);
        QVERIFY(view.spoiled().first().contains(view.transform().map(QPointF(57, 37)).toPoint()));
    }

    void noCurveLeavesItsReach()
    {
        const Scenario scenario = samples::scenario("Curves");
        const MapPainter map(scenario, {});
        QRandomGenerator random(4);
        for (int trial = 0; trial < 300; ++trial) {
            Feature feature{.terrain = trial % 2 ? Terrain::River : Terrain::Hill};
            for (int point = 0; point < 3 + trial % 5; ++point)
                feature.points.append({random.bounded(72.0), random.bounded(48.0)});
            QVERIFY(map.reachOf(feature).contains(boundsOf(feature)));
        }
    }
};

VAWARD_TEST(MapViewportTest)
#include "MapViewportTest.moc"
