#include "model/scenario/ScenarioEdits.h"
#include "tests/forms/scenario/OpenScenario.h"
#include "tests/support/Benchmark.h"
#include "tests/support/TestProgram.h"

#include <QElapsedTimer>

using namespace vaward;

namespace {

/// 25 by 20 pieces of terrain, of every kind in turn.
Scenario crowdedScenario()
{
    Scenario scenario = samples::scenario("Crowded");
    for (int index = 0; index < 500; ++index) {
        const auto [row, column] = std::div(index, 25);
        const QRectF plot(column * 2.85, row * 2.35, 3.4, 2.8);
        Feature feature{.terrain = Terrain(index % (int(Terrain::Obstacle) + 1))};
        if (usualForm(feature) == Form::Area)
            feature.points = blobIn(plot, index);
        else if (usualForm(feature) == Form::Line)
            feature.points = meander(plot.topLeft(), plot.bottomRight(), 0.4, index);
        else
            feature.points = {plot.topLeft(), plot.center()};
        addFeature(scenario, feature);
    }
    return scenario;
}

} // namespace

class MapBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void dragging()
    {
        OpenScenario open(crowdedScenario());
        const QPointF start = centreOf(open.features()[254]);
        open.mouse.press(start);
        gui::settle();
        QCOMPARE(open.canvas.selection().size(), 1);
        const Feature before = open.canvas.selection().first();

        QList<double> frames;
        QElapsedTimer clock;
        for (int step = 1; step <= 120; ++step) {
            clock.start();
            open.mouse.move(start + QPointF(step * 0.3, step * 0.1));
            QCoreApplication::processEvents();
            frames.append(double(clock.nsecsElapsed()) / 1e6);
        }
        clock.start();
        open.mouse.release(start + QPointF(36, 12));
        const double drop = double(clock.nsecsElapsed()) / 1e6;
        QVERIFY(centreOf(open.canvas.selection().first()).x() > centreOf(before).x() + 35);

        std::ranges::sort(frames);
        reportFigure("Dragging on a map of 500 features, median frame", frames[frames.size() / 2], "ms",
                     "under 16 ms");
        reportFigure("Dragging on a map of 500 features, slowest frame", frames.last(), "ms", "under 16 ms");
        reportFigure("Letting go, stored and repainted", drop, "ms");
    }
};

VAWARD_TEST(MapBenchmark)
#include "MapBenchmark.moc"
