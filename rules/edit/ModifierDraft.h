#pragma once

#include "rules/edit/RuleFields.h"

namespace vaward {

/// A modifier as a sentence is put together: an occasion, conditions one by one, and a change.
class ModifierDraft
{
public:
    explicit ModifierDraft(Modifier modifier = {});

    const Modifier &modifier() const { return m_modifier; }

    /// "In melee, when the target is flanked, double the dice". `rules` must outlive the fields.
    RuleFields sentenceFields(const RuleSet &rules);
    /// Its name, and what few modifiers need.
    RuleFields detailFields(const RuleSet &rules);
    /// Sets a field of either list.
    Result<> set(const RuleSet &rules, const QString &key, const QVariant &value = {});

private:
    /// "The target is flanked or in the rear."
    struct Clause
    {
        bool enemy = false;
        bool negated = false;
        QList<TagId> tags;
    };
    enum class Change { Raise, Lower, Set, Double, Halve, Multiply, Exactly };

    void readClauses();
    void writeClauses();
    void readChange();
    void takeChange(Change change);
    void takeSlot(Slot slot);
    void fitOccasion(const RuleSet &rules);
    QString changeName(Change change) const;
    TagId unusedTag(const RuleSet &rules) const;

    void addClause(RuleFields &fields, const RuleSet &rules, int row);
    void addEffect(RuleFields &fields, const RuleSet &rules);
    void addValue(RuleFields &fields, const RuleSet &rules);

    Modifier m_modifier;
    /// In the order in which the player wrote them.
    QList<Clause> m_clauses;
    Change m_change = Change::Raise;
};

} // namespace vaward
