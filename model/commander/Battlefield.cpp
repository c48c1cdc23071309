#include "model/commander/Battlefield.h"

#include "model/game/state/PieceWords.h"
#include "rules/base/Tr.h"
#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Reach.h"
#include "rules/commander/Routes.h"
#include "rules/dice/SeededDice.h"

namespace vaward {
namespace {

/// Why it is past the limits; empty if it is not.
QString excessOf(const Scenario &scenario)
{
    int units = 0;
    for (const SideId side : bothSides) {
        const int before = units;
        for (const Force &force : scenario.side(side).forces)
            units += force.army.unitCount();
        if (units == before)
            return Tr::tr("Side %1 has no units.").arg(letterOf(side));
    }
    if (units > mostSimulatedUnits)
        return Tr::tr("It has %1 units, and at most %2 can be simulated.").arg(units).arg(mostSimulatedUnits);
    if (std::max(scenario.map.widthInches, scenario.map.depthInches) > longestSimulatedTable)
        return Tr::tr("A table of more than %1 inches a side cannot be simulated.")
            .arg(longestSimulatedTable);
    return {};
}

/// Null where all have room.
const Piece *unitWithoutRoom(const Setup &setup, const State &state)
{
    for (const Piece &unit : state.pieces) {
        const auto isInTheWay = [&](const Piece &other) {
            return other.id != unit.id && takesRoom(other) && overlap(unit.base, other.base);
        };
        if (takesRoom(unit)
            && (!setup.field->contains(unit.base.at)
                || setup.field->ground().goingAt(unit.base.at, unit.fighter.tags).forbidden
                || std::ranges::any_of(state.pieces, isInTheWay)))
            return &unit;
    }
    return nullptr;
}

Point startingPlace(const Setup &setup, const Piece &unit)
{
    return unit.isPlaced ? unit.base.at : setup.starts[unit.id.place()].at;
}

std::optional<int> turnsFor(const Setup &setup, const Piece &unit, double inches)
{
    const double move = setup.field->inches(unit.figure(Figure::Move));
    if (inches == endless || (inches > 0 && move <= 0))
        return std::nullopt;
    return inches > 0 ? int(std::ceil(inches / move)) : 0;
}

/// Whether any unit can get at any enemy, or has one in range.
bool canMeet(const Battlefield &battlefield)
{
    const Setup &setup = battlefield.setup();
    const std::vector<Piece> &pieces = battlefield.deployed().pieces;
    return std::ranges::any_of(pieces, [&](const Piece &unit) {
        return unit.isUnit() && std::ranges::any_of(pieces, [&](const Piece &enemy) {
                   const Point place = startingPlace(setup, enemy);
                   return enemy.isUnit() && enemy.side != unit.side
                          && (battlefield.turnsToReach(unit.id, place, 0)
                              || (place - startingPlace(setup, unit)).length()
                                     < setup.field->inches(unit.figure(Figure::Range)));
               });
    });
}

/// Whether nothing but fighting wins, and no unit could be in range of an enemy by the last turn, however
/// well both did.
bool endsBeforeTheyMeet(const Setup &setup, const State &state)
{
    constexpr double helpFromRoadsAndSpells = 1.5;
    const auto needsFighting = [](const Setup::Victory &each) { return each.goal == Goal::BreakEnemy; };
    if (setup.turnLimit <= 0 || !std::ranges::all_of(setup.victory, needsFighting))
        return false;
    const auto reachOf = [&](const Piece &unit) {
        return setup.turnLimit * helpFromRoadsAndSpells * moveAllowance(setup, unit)
               + setup.field->inches(unit.figure(Figure::Range)) + unit.base.radius;
    };
    return std::ranges::none_of(state.pieces, [&](const Piece &unit) {
        return unit.isUnit() && std::ranges::any_of(state.pieces, [&](const Piece &enemy) {
                   return enemy.isUnit() && enemy.side != unit.side
                          && (startingPlace(setup, enemy) - startingPlace(setup, unit)).length()
                                 <= reachOf(unit) + reachOf(enemy);
               });
    });
}

} // namespace

Result<std::shared_ptr<const Battlefield>> Battlefield::prepare(const Scenario &scenario)
{
    if (const QString excess = excessOf(scenario); !excess.isEmpty())
        return failure(excess);
    GameState state(scenario);
    SeededDice unused(0);
    apply(state.setup(), state, order::SetPositions{}, unused);
    if (const Piece *unit = unitWithoutRoom(state.setup(), state))
        return failure(Tr::tr("The troops do not fit the table: there is no room for %1.")
                           .arg(labelOf(state, unit->id).shown()));
    if (endsBeforeTheyMeet(state.setup(), state))
        return failure(
            Tr::tr("The armies are too far apart to meet in %n turn(s).", nullptr, scenario.turnLimit));
    std::shared_ptr<const Battlefield> battlefield(new Battlefield(std::move(state)));
    if (!canMeet(*battlefield))
        return failure(Tr::tr(
            "The armies can never meet: no unit has a way to the enemy. A river needs a ford or a bridge."));
    return battlefield;
}

Battlefield::Battlefield(GameState deployed)
    : m_deployed(std::move(deployed)), m_routes(std::make_unique<Routes>(m_deployed.setup()))
{}

Battlefield::~Battlefield() = default;

std::optional<int> Battlefield::turnsToReach(PieceId unit, Point place, double radius) const
{
    const Piece &piece = m_deployed[unit];
    const Point from = startingPlace(setup(), piece);
    if ((place - from).length() <= radius)
        return 0;
    return turnsFor(setup(), piece,
                    m_routes->mapFor(piece.fighter.tags).towards(from, place).length - radius);
}

std::optional<int> Battlefield::turnsToLeave(PieceId unit, Edge edge) const
{
    const Piece &piece = m_deployed[unit];
    return turnsFor(setup(), piece,
                    m_routes->mapFor(piece.fighter.tags).towards(startingPlace(setup(), piece), edge).length);
}

} // namespace vaward
