#pragma once

#include "model/game/state/GameState.h"
#include "rules/base/Result.h"

namespace vaward {

class Routes;

/// A battle with no turn limit is cut off after so many turns, as a draw.
constexpr int cutOffTurn = 40;
/// Past these, a scenario is not simulated.
constexpr int mostSimulatedUnits = 400;
constexpr double longestSimulatedTable = 240;

/// A scenario made ready for commanders: its armies deployed, and the ways across its table. Any number of
/// threads may share one.
class Battlefield
{
public:
    /// Fails with the reason for a scenario that cannot be fought: a side with no units, troops that do not
    /// fit the table, armies that can never meet, or a size past the limits.
    static Result<std::shared_ptr<const Battlefield>> prepare(const Scenario &scenario);
    ~Battlefield();

    /// After `positions on`. Every battle begins from it, and it has the codes and names of the pieces.
    const GameState &deployed() const { return m_deployed; }
    const Setup &setup() const { return m_deployed.setup(); }
    const Routes &routes() const { return *m_routes; }
    /// The fewest turns in which the unit could get within `radius` of a place, on an empty table. Nothing
    /// where it never can.
    std::optional<int> turnsToReach(PieceId unit, Point place, double radius) const;
    std::optional<int> turnsToLeave(PieceId unit, Edge edge) const;

private:
    explicit Battlefield(GameState deployed);

    GameState m_deployed;
    std::unique_ptr<Routes> m_routes;
};

} // namespace vaward
