#include "rules/set/SharedRules.h"

#include "rules/json/JsonText.h"
#include "rules/set/RuleSetFile.h"

#include <QCryptographicHash>

#include <mutex>

namespace vaward {

struct SharedRules::Content
{
    RuleSet rules;
    std::once_flag hashed;
    QString hash;
};

SharedRules::SharedRules()
{
    static const auto empty = std::make_shared<Content>();
    m_content = empty;
}

SharedRules::SharedRules(RuleSet rules) : m_content(std::make_shared<Content>())
{
    m_content->rules = std::move(rules);
}

const RuleSet &SharedRules::operator*() const
{
    return m_content->rules;
}

const QString &SharedRules::hash() const
{
    std::call_once(m_content->hashed, [this] {
        const QByteArray text = json::compact(ruleSetToJson(m_content->rules));
        m_content->hash = QCryptographicHash::hash(text, QCryptographicHash::Sha256).first(16).toHex();
    });
    return m_content->hash;
}

bool SharedRules::operator==(const SharedRules &other) const
{
    return m_content == other.m_content || **this == *other;
}

QString RulesPool::add(const SharedRules &rules)
{
    insert(rules.hash(), rules);
    return rules.hash();
}

} // namespace vaward
