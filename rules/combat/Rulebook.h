#pragma once

#include "rules/combat/Matchup.h"
#include "rules/combat/Troops.h"
#include "rules/set/SharedRules.h"

#include <QHash>

#include <bitset>
#include <vector>

namespace vaward {

using TagSet = std::bitset<limits::tags>;

/// Troops in the form that the hot path reads.
struct Fighter
{
    TagSet tags;
    std::array<std::uint8_t, limits::countedTags> counts{};
    Figures figures;
    /// `left` is zero or less where it has taken all its hits.
    Standing standing;
    bool attachedHitFirst = false;
};

/// A modifier that applies. It points into the rulebook's rule set.
struct Applied
{
    const Modifier *modifier = nullptr;
    /// Whose it is.
    Role role = Role::Attacker;
    /// With its "per" counted.
    double value = 0;
};

/// A unit's final figures, and why they differ from its type's.
struct Profile
{
    Figures figures;
    Figures printed;
    /// Those that rest on one of Vaward's rulings.
    QList<Figure> ruled;
    /// One for each change: "elite: strength +1".
    QList<Message> reasons;

    bool isChanged(Figure figure) const { return figures[figure] != printed[figure]; }
};

/// A rule set with tonight's options, made ready for play. Unknown tags and unsound rows have no effect, so a
/// rule set halfway through an edit is safe. Const use is safe from several threads.
class Rulebook
{
public:
    explicit Rulebook(SharedRules rules, Options options = {});

    const RuleSet &rules() const { return *m_rules; }
    const SharedRules &shared() const { return m_rules; }
    const Options &options() const { return m_options; }

    Profile profile(const Troops &troops) const;
    /// Whether it carries `tag`, or has it from its type or from another tag.
    bool has(const Troops &troops, const TagId &tag) const;
    /// For Occasion::Test, with `test`, and for Occasion::Retreat.
    QList<Applied> applying(const Troops &troops, Occasion occasion, const TestId &test = {}) const;

    Fighter fighter(const Troops &troops) const;
    /// The fighter with `attached` points left to its character or rear unit.
    Fighter withAttached(Fighter fighter, int attached) const;
    Fighter withoutFleetingTags(Fighter fighter) const;
    /// Allocates only to fill `trace`.
    Matchup matchup(CombatKind kind, const Both<Fighter> &fighters, QList<Applied> *trace = nullptr) const;

private:
    struct Mask
    {
        TagSet all;
        TagSet any;
        TagSet none;
        bool matches(const TagSet &tags) const;
    };
    struct Row
    {
        const Modifier *modifier;
        Mask self;
        Mask enemy;
        int perCounter;
        int group;
    };
    struct TagEntry
    {
        int bit = 0;
        int counter = -1;
        const Tag *tag = nullptr;
        /// Itself and all that it grants.
        TagSet closure;
    };

    void indexTags();
    void compileRows();
    void addScoreBonuses(Profile &profile, const Fighter &fighter, CombatKind kind) const;
    std::optional<Mask> maskOf(const Condition &condition) const;
    Fighter build(const Troops &troops, QList<Applied> *trace) const;
    template <class Visit>
    void forEachApplying(Occasion occasion, const Fighter &self, const TagSet &enemy, Visit visit) const;

    SharedRules m_rules;
    Options m_options;
    QHash<QString, TagEntry> m_tags;
    std::array<std::vector<Row>, size_t(Occasion::Retreat) + 1> m_rows;
    std::vector<TagEntry> m_attachedTags;
    TagSet m_fleeting;
};

} // namespace vaward
