#pragma once

#include "rules/battle/State.h"
#include "rules/field/Field.h"

#include <span>

namespace vaward {

/// A place in Setup::recruits.
using RecruitIndex = Index<struct RecruitIndexKind>;

/// A spell that one character knows.
struct KnownSpell
{
    Spell spell;
    int copies = 1;
    MarkerName name;
    TagBit tag;
    TestIndex test;
    /// What it summons or raises.
    RecruitIndex recruit;
};

/// What a scenario says of a battle, without its words.
struct BattleTerms
{
    struct Side
    {
        int moraleBonus = 0;
        int moraleDice = 1;
    };
    struct Objective
    {
        /// Once achieved it never changes hands.
        bool forGood = false;
        int morale = 0;
        int points = 0;
        std::optional<SideId> firstHolder;
        /// Its marker, if the map has one.
        std::optional<Point> at;
        double radius = 0;
    };
    struct Table
    {
        /// Only its roll and the totals of its rows are read.
        DiceTable dice;
        /// For each row, the units that it brings.
        std::vector<std::vector<RecruitIndex>> troops;
        std::optional<SideId> side;
        Turns turns;
    };
    struct Arrival
    {
        SideId side = SideId::A;
        ArrivalRule rule = ArrivalRule::OnTurn;
        int turn = 1;
        int target = 4;
        bool secret = false;
        Amount roll{.dice = 1};
        int easing = 0;
        int perTurn = 0;
        bool inRandomOrder = false;
        ArrivalIndex after;
        std::optional<DiceTable> entryTable;
        /// For each entry point, where the first unit to come in a turn stands, the second, and so on.
        std::vector<std::vector<Base>> places;

        /// What its roll must reach in that turn.
        int targetIn(int present) const { return target - easing * std::max(0, present - turn); }
    };
    /// Units that deploy side by side.
    struct Line
    {
        std::vector<PieceId> units;
        /// The inches by which their ground is longer than they are.
        double slack = 0;
    };
    struct Victory
    {
        Goal goal = Goal::BreakEnemy;
        Grade grade = Grade::Major;
        /// Whose it is; either's where not given.
        std::optional<SideId> side;
        std::vector<ObjectiveIndex> objectives;
        int units = 1;
        Edge edge = Edge::North;
        /// The units whose leaving counts, where not all do.
        std::optional<std::vector<PieceId>> named;

        bool letsLeave(SideId own) const { return goal == Goal::ExitUnits && side != enemyOf(own); }
        bool counts(PieceId unit) const { return !named || std::ranges::count(*named, unit) > 0; }
    };

    /// Zero for none.
    int turnLimit = 0;
    std::optional<SideId> first;
    BySide<Side> sides;
    std::vector<Objective> objectives;
    std::vector<Arrival> arrivals;
    /// With none, a side wins by breaking the other.
    std::vector<Victory> victory;
    EarlyEnd ending;
    std::vector<Table> tables;
    /// Tags that count only in some turns.
    std::vector<std::pair<TagBit, Turns>> timedTags;
    std::vector<std::pair<PieceId, Amount>> startingHits;
    /// For each division of both sides; none where it has no commander.
    std::vector<PieceId> commanders;
    /// As the battle begins.
    std::vector<Piece> pieces;
    /// For each of `pieces`.
    std::vector<std::vector<KnownSpell>> spells;
    /// The units that spells and tables can bring into being.
    std::vector<Piece> recruits;
    /// The names of the markers that the engine sets, other than spells'.
    MarkerName moveName;
    MarkerName ordersName;
    MarkerName ammunitionName;
    MarkerName halfMoveName;
    MarkerName haltName;
    /// The formations that last until they are given up, such as a square.
    std::vector<Marker> formations;

    std::shared_ptr<const Field> field;
    /// For each of `pieces`: where it deploys, or comes on.
    std::vector<Base> starts;
    std::vector<Line> lines;
    /// Where a side's other pieces come on.
    BySide<Base> homes;
};

/// All that never changes in a battle, with every look-up done. It is made once, and threads may share it.
class Setup : public BattleTerms
{
public:
    /// `terms` must be in the bits of `rulebook`.
    Setup(Rulebook rulebook, BattleTerms terms);

    const Rulebook &rulebook() const { return m_rulebook; }
    const RuleSet &rules() const { return *m_rules; }

    /// Null where the rules have none, or its option is off.
    const Routine *routine(Routine::Kind kind) const { return m_routines[size_t(kind)].routine; }
    /// The routine, if it is in force and `phase` is its own. One that names no phase in force belongs to
    /// all.
    const Routine *routineIn(int phase, Routine::Kind kind) const;
    /// The routine that decides who goes first in each turn, if there is one.
    const Routine *firstMoveRoutine() const;
    TestIndex testOf(Routine::Kind kind) const { return m_routines[size_t(kind)].test; }
    TestIndex moraleTest() const { return m_moraleTest; }
    /// None is a test that is always passed.
    const Test &test(TestIndex index) const;

    /// The places of the phases in force. There is always one.
    const std::vector<int> &phases() const { return m_phases; }
    /// `place`, or the first in force if that one is not.
    int phaseInForce(int place) const;
    const Phase &phase(int place) const;
    /// The phase in which units move.
    bool isForMoving(int place) const { return std::ranges::count(m_movingPhases, place) > 0; }

    /// The first tag with that effect, and all that have it.
    TagBit tagWith(Tag::Effect effect) const { return m_effects[size_t(effect)].first; }
    const TagSet &tagsWith(Tag::Effect effect) const { return m_effects[size_t(effect)].second; }
    /// The situations that count for a first strike only, such as charging.
    const std::vector<TagBit> &openingSituations() const { return m_openingSituations; }
    /// Those that heal a unit as each of its turns begins.
    const std::vector<TagBit> &healingTags() const { return m_healingTags; }
    /// With it, a winner may pursue in the enemy's turn too.
    TagBit pursuitTag() const { return m_pursuitTag; }

    /// No side wins by leaving the table with fewer units.
    int fewestToExit() const { return m_fewestToExit; }

    std::span<const KnownSpell> spellsOf(PieceId caster) const;
    /// None for a side whose list names no general.
    PieceId generalOf(SideId side) const { return m_generals[side]; }

private:
    struct RoutineInForce
    {
        const Routine *routine = nullptr;
        TestIndex test;
        std::optional<int> phase;
    };

    void findRoutines();
    void findMovingPhases();
    void findTags();

    Rulebook m_rulebook;
    const RuleSet *m_rules;
    std::array<RoutineInForce, size_t(Routine::Kind::PartingBlow) + 1> m_routines;
    TestIndex m_moraleTest;
    std::vector<int> m_phases;
    std::vector<int> m_movingPhases;
    std::array<std::pair<TagBit, TagSet>, size_t(Tag::Effect::Infiltrates) + 1> m_effects;
    std::vector<TagBit> m_openingSituations;
    std::vector<TagBit> m_healingTags;
    TagBit m_pursuitTag;
    BySide<PieceId> m_generals;
    int m_fewestToExit = std::numeric_limits<int>::max();
};

/// None where the rules have no such test.
TestIndex testIndex(const RuleSet &rules, const TestId &id);

} // namespace vaward
