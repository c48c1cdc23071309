#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "model/library/GameStores.h"
#include "model/library/Library.h"
#include "tests/support/Benchmark.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class GameBenchmark : public QObject
{
    Q_OBJECT

    /// Melees, hits taken back and phases, in a round that can go on for ever.
    static bool makeStep(GameSession &session, int units)
    {
        const int step = session.game().head;
        const int unit = step / 4 % (units / 2) + 1;
        const std::array<QString, 4> lines{"melee A%1 B%1 roll anyway", "set A%1 0", "set B%1 0", "next"};
        return session.run(QString(lines[size_t(step % 4)]).replace("%1", QString::number(unit))).has_value();
    }

    static Game gameOf(int units)
    {
        return newGame("Benchmark",
                       scenarioOf(samples::army("North", units / 2), samples::army("South", units / 2)));
    }

private slots:
    void storingAStep()
    {
        for (const int units : {70, 700}) {
            const QTemporaryDir folder;
            const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
            const Game game = gameOf(units);
            VERIFY_OK(library->save(game));
            const std::unique_ptr<GameSession> session = GameSession::open(game, storeIn(*library)).value();
            bool worked = true;
            const double time =
                medianMilliseconds(201, [&] { worked = makeStep(*session, units) && worked; });
            QVERIFY(worked);
            reportFigure(QString("A step stored, %1 units").arg(units), time, "ms",
                         units == 70 ? "under 16 ms" : "under 160 ms");
        }
    }

    void openingALongGame()
    {
        const std::unique_ptr<GameSession> session = GameSession::open(gameOf(70)).value();
        // One short of a checkpoint, which is the slowest place to open at.
        for (const int steps : {5'199, 50'199}) {
            while (session->game().head < steps)
                QVERIFY(makeStep(*session, 70));
            const QTemporaryDir folder;
            const std::unique_ptr<Library> library = Library::open(folder.filePath("library")).value();
            VERIFY_OK(library->save(session->game()));
            std::unique_ptr<GameSession> opened;
            const double time = medianMilliseconds(7, [&] {
                opened = GameSession::open(std::get<Game>(library->load(session->game().id).value()),
                                           storeIn(*library))
                             .value();
            });
            QVERIFY(opened->state() == session->state());
            reportFigure(QString("Opening a game of %1 steps").arg(steps), time, "ms",
                         steps < 10'000 ? "under 100 ms" : "under 1000 ms");
            reportFigure(QString("A step stored after %1 steps").arg(steps),
                         medianMilliseconds(21, [&] { makeStep(*opened, 70); }), "ms", "under 16 ms");
        }
    }
};

VAWARD_TEST(GameBenchmark)
#include "GameBenchmark.moc"
