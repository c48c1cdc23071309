#pragma once

#include "rules/combat/Rulebook.h"
#include "rules/field/Ground.h"
#include "rules/set/Terms.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace vaward {

/// What is so on the table in one combat, for each of the two units.
struct Circumstances
{
    /// The terrain under its centre, and under all four corners.
    Both<TerrainKinds> terrain;
    Both<TerrainKinds> whollyIn;
    Both<BaseFace> hitIn;
    Both<bool> charged;
    Both<int> friendsBeside;
    /// The strength left to a friend of its type right behind it.
    Both<int> friendBehind;
    bool obstacleBetween = false;
    bool overhead = false;
    double range = 0;
};

/// A table, and a rule set's FieldRules in inches and in bits. Threads may share it.
class Field
{
public:
    /// How far a unit may go in a turn in which it shoots.
    struct ShootingMove
    {
        double inches = 0;
        bool mayFollowShot = false;
    };

    /// `terrain` is called once, when the ground is first needed.
    Field(const Rulebook &rulebook, Point size, std::function<std::vector<GroundPiece>()> terrain);

    const FieldRules &rules() const { return m_rules->field; }
    const Ground &ground() const
    {
        return m_hasGround.load(std::memory_order_acquire) ? *m_ground : makeGround();
    }
    Point size() const { return m_size; }
    bool contains(Point place, double margin = 0) const
    {
        return place.x >= margin && place.y >= margin && place.x <= m_size.x - margin
               && place.y <= m_size.y - margin;
    }
    /// Just off the table, straight from a place.
    Point beyond(Point from, Edge edge) const
    {
        constexpr double over = 0.25;
        const std::array places{Point{from.x, -over}, Point{m_size.x + over, from.y},
                                Point{from.x, m_size.y + over}, Point{-over, from.y}};
        return places[size_t(edge)];
    }

    /// Of a distance in the rule set's unit.
    double inches(double distance) const { return distance * m_inchesInUnit; }
    double keepFromEnemy() const { return inches(rules().keepFromEnemy); }
    /// How much of each end of a front edge makes no contact. Where units square up, corners do not count.
    double cornerInset() const { return rules().squaresUp ? 0.2 : 0; }
    /// These give the cosines of the angles.
    double attackArc() const { return m_attackArc; }
    double shootingArc(const TagSet &tags) const { return tags.meets(m_shootAllRound) ? -1 : m_shootingArc; }
    double aheadArc() const { return m_aheadArc; }
    double groupArc() const { return m_groupArc; }

    FieldRules::Turning turningOf(const TagSet &tags) const
    {
        return tags.meets(m_turnFreely) ? FieldRules::Turning::Free : rules().turning;
    }
    bool flies(const TagSet &tags) const { return tags.meets(m_flyers); }
    bool passesThrough(const TagSet &tags) const { return tags.meets(m_passThrough); }
    bool shootsOverhead(const TagSet &tags) const { return tags.meets(m_shootOverhead); }
    /// For a unit whose whole move is `move` inches.
    ShootingMove shootingMove(const TagSet &tags, double move) const;

    /// Whether any situation asks for that fact, or for terrain under all four corners.
    bool asks(Fact::Kind kind) const { return (m_asked >> int(kind) & 1U) != 0; }
    bool asksCorners() const { return m_asksCorners; }
    /// The situations that hold for the unit in `role`, among those that are `open` to it.
    CarriedTags situations(const Circumstances &circumstances, Role role, const TagSet &open) const;

private:
    struct FactRow
    {
        TagBit tag;
        int most = 1;
        Fact::Kind kind = Fact::Kind::InTerrain;
        Fact::Holder holder = Fact::Holder::Either;
        TerrainKinds terrain = 0;
        bool whollyInside = false;
        double inches = 0;
    };

    const Ground &makeGround() const;
    void compileFacts(const Rulebook &rulebook);
    static int countFor(const FactRow &row, const Circumstances &circumstances, Role role);

    SharedRules m_shared;
    const RuleSet *m_rules;
    Point m_size;
    double m_inchesInUnit;
    double m_attackArc;
    double m_shootingArc;
    double m_aheadArc;
    double m_groupArc;
    TagSet m_turnFreely;
    TagSet m_flyers;
    TagSet m_passThrough;
    TagSet m_shootAllRound;
    TagSet m_shootOverhead;
    std::vector<std::pair<TagMask, const vaward::ShootingMove *>> m_shootingMoves;
    std::vector<FactRow> m_facts;
    unsigned m_asked = 0;
    bool m_asksCorners = false;

    std::function<std::vector<GroundPiece>()> m_terrain;
    mutable std::mutex m_making;
    mutable std::optional<Ground> m_ground;
    mutable std::atomic<bool> m_hasGround = false;
};

/// The inches in the rule set's unit of distance.
double inchesInUnit(const Scale &scale);

} // namespace vaward
