#include "model/game/state/GameState.h"
#include "rules/battle/Engine.h"
#include "rules/dice/SeededDice.h"
#include "rules/set/BuiltInRules.h"
#include "tests/benchmarks/Allocations.h"
#include "tests/support/Benchmark.h"
#include "tests/support/OpenGame.h"
#include "tests/support/TestProgram.h"

#include <QElapsedTimer>

using namespace vaward;

/// Orders judged and applied with no narrator, at 20 units against 20.
class EngineBenchmark : public QObject
{
    Q_OBJECT

    static constexpr int units = 20;

    /// The median microseconds for one of `orders`. Each round of them begins from the opening state, whose
    /// copying is not timed.
    static double timeOf(const GameState &opening, const Orders &orders, long &allocated)
    {
        State state = opening;
        SeededDice dice(1);
        std::vector<double> times(2001);
        for (double &time : times) {
            state = opening;
            const long before = allocationCount();
            QElapsedTimer timer;
            timer.start();
            for (const Order &order : orders) {
                if (judge(opening.setup(), state, order).severity != Objection::Severity::Refusal)
                    apply(opening.setup(), state, order, dice);
                // In play, what falls due is answered before it piles up.
                state.pending.clear();
            }
            time = double(timer.nsecsElapsed()) / 1000 / double(orders.size());
            allocated += allocationCount() - before;
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

private slots:
    void movesAndMelees()
    {
        double slowestMove = 0;
        double slowestMelee = 0;
        long allocated = 0;
        for (const DocumentId &rules : builtInRuleIds()) {
            const GameState opening(plainBattle(rules.text(), units));
            Orders moves;
            Orders melees;
            for (int unit = 0; unit < units; ++unit) {
                const PieceId own = opening.unitsOf(SideId::A)[unit];
                moves.emplace_back(order::Move{{own}});
                melees.emplace_back(order::Melee{{{own}, {opening.unitsOf(SideId::B)[(unit + 3) % units]}}});
            }
            slowestMove = std::max(slowestMove, timeOf(opening, moves, allocated));
            slowestMelee = std::max(slowestMelee, timeOf(opening, melees, allocated));
        }
        reportFigure("A move judged and applied, 20 against 20, the slowest system", slowestMove, "µs",
                     "under 1 µs");
        reportFigure("A melee judged and applied, 20 against 20, the slowest system", slowestMelee, "µs",
                     "under 2 µs");
        reportFigure("Allocations in those orders", double(allocated), "", "none");
        QCOMPARE(allocated, 0);
    }
};

VAWARD_TEST(EngineBenchmark)
#include "EngineBenchmark.moc"
