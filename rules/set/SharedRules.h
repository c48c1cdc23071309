#pragma once

#include "rules/set/RuleSet.h"

#include <memory>

namespace vaward {

/// A document's own copy of a rule set: immutable, cheap to copy, and equal where the content is equal.
class SharedRules
{
public:
    /// An empty rule set.
    SharedRules();
    explicit SharedRules(RuleSet rules);

    const RuleSet &operator*() const;
    const RuleSet *operator->() const { return &**this; }
    /// Of the content; worked out when first asked for.
    const QString &hash() const;

    bool operator==(const SharedRules &other) const;

private:
    struct Content;
    std::shared_ptr<Content> m_content;
};

/// The rule sets that documents refer to by key, so that a file or library holds each once.
class RulesPool
{
public:
    /// Returns the key, which is the hash.
    QString add(const SharedRules &rules);
    void insert(const QString &key, const SharedRules &rules) { m_rules.insert(key, rules); }
    const QMap<QString, SharedRules> &all() const { return m_rules; }

private:
    QMap<QString, SharedRules> m_rules;
};

} // namespace vaward
