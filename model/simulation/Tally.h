#pragma once

#include "model/commander/BattleRunner.h"
#include "model/simulation/Wins.h"

#include <map>

namespace vaward {

/// How a battle ended, as a host would sort them.
struct Ending
{
    enum class Kind { Broken, Destroyed, Exit, Objectives, Points, Survived, LeftField, Draw, CutOff };

    std::optional<SideId> winner;
    Kind kind = Kind::Draw;
    /// With Kind::Objectives: the place of the victory condition.
    int condition = 0;

    auto operator<=>(const Ending &) const = default;
};

/// How many units were lost in each square of a grid over the table.
struct Falls
{
    /// In inches.
    double square = 1;
    int columns = 0;
    int rows = 0;
    /// Row by row, from the north.
    std::vector<std::int64_t> counts;

    bool operator==(const Falls &) const = default;
};

/// The battles that are worth watching.
enum class Pick { Typical, Closest, BestForA, BestForB };
inline constexpr std::array allPicks{Pick::Typical, Pick::Closest, Pick::BestForA, Pick::BestForB};

/// Many battles, summed up. It holds whole numbers only, so the order in which battles are added makes no
/// difference, and its size does not grow with their number.
class Tally
{
public:
    /// In how many battles.
    struct UnitCounts
    {
        int lost = 0;
        int fought = 0;
        bool operator==(const UnitCounts &) const = default;
    };
    struct ObjectiveCounts
    {
        int contested = 0;
        /// At the end.
        BySide<int> held;
        bool operator==(const ObjectiveCounts &) const = default;
    };

    Tally() = default;
    explicit Tally(const Battlefield &battlefield);

    /// Has `runner` fight one battle, and counts it.
    void addBattle(const Setup &setup, BattleRunner &runner, const BattleSeed &seed);
    /// Both must be of one battlefield.
    Tally &operator+=(const Tally &other);

    const Wins &wins() const { return m_wins; }
    int battles() const { return m_wins.battles(); }
    const Wins &winsWith(BySide<Style> styles) const { return m_byStyles[placeOf(styles)]; }
    const Wins &winsWhenFirst(SideId first) const { return m_byFirst[first]; }
    /// Of a unit that the battle begins with.
    const UnitCounts &of(PieceId unit) const { return m_units[unit.place()]; }
    const ObjectiveCounts &of(ObjectiveIndex objective) const { return m_objectives[objective.place()]; }
    const Falls &falls() const { return m_falls; }

    /// With how many battles ended so, the commonest first.
    QList<std::pair<Ending, int>> endings() const;
    /// How many battles ended in each turn.
    std::map<int, int> lengths() const;
    double meanTurns() const;
    /// Half of the battles are over by then.
    int medianTurns() const;
    /// The number of that battle. There must be at least one.
    int numberOf(Pick pick) const;

    bool operator==(const Tally &) const = default;

private:
    /// Battles that are alike in all this are not told apart.
    struct Course
    {
        Ending ending;
        int turns = 0;
        /// The share of its units that B lost, less A's, in twentieths.
        int lead = 0;
        auto operator<=>(const Course &) const = default;
    };
    struct Sample
    {
        int battles = 0;
        int lowestNumber = 0;
        bool operator==(const Sample &) const = default;
    };

    static size_t placeOf(BySide<Style> styles)
    {
        return size_t(styles.a) * allStyles.size() + size_t(styles.b);
    }
    void addCourse(const Course &course, Sample sample);
    void addFall(Point place);
    int typicalNumber() const;

    Wins m_wins;
    std::array<Wins, allStyles.size() * allStyles.size()> m_byStyles;
    BySide<Wins> m_byFirst;
    std::vector<UnitCounts> m_units;
    std::vector<ObjectiveCounts> m_objectives;
    Falls m_falls;
    std::map<Course, Sample> m_courses;
};

} // namespace vaward
