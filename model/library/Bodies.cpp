#include "model/library/Bodies.h"

#include "model/game/GameSchema.h"
#include "rules/json/JsonText.h"
#include "rules/set/RuleSetFile.h"

#include <QJsonDocument>

namespace vaward {
namespace {

template <class T>
T valueOrFault(Result<T> result)
{
    if (!result)
        throw StorageFault{StorageFault::Kind::Other, result.error().message};
    return std::move(*result);
}

/// The library wrote it, so the slower checks of json::parse() are not needed.
QJsonObject storedObject(const QByteArray &bytes)
{
    const QJsonDocument parsed = QJsonDocument::fromJson(bytes);
    if (!parsed.isObject())
        throw StorageFault::damage();
    return parsed.object();
}

QByteArray encodeRules(const RuleSet &rules)
{
    const QJsonObject object = ruleSetToJson(rules);
    valueOrFault(ruleSetFromJson(object));
    return json::compact(object);
}

SharedRules decodeRules(const QByteArray &bytes)
{
    return SharedRules(valueOrFault(ruleSetFromJson(storedObject(bytes))));
}

} // namespace

template <class Kind>
Body Bodies::encodeWithRules(const Kind &document)
{
    RulesPool pool;
    const QJsonObject object = json::write(document, &pool).toObject();
    valueOrFault(json::read<Kind>(object, &pool));
    for (const SharedRules &rules : pool.all())
        storeRules(rules);
    return {pool.all().keys().join(' '), json::compact(object)};
}

Body Bodies::encode(const Document &document)
{
    if (const auto *army = std::get_if<Army>(&document))
        return encodeWithRules(*army);
    if (const auto *scenario = std::get_if<Scenario>(&document))
        return encodeWithRules(*scenario);
    // Not by hash, or each keystroke in the rules editor would leave a rule set behind.
    if (const auto *rules = std::get_if<SharedRules>(&document))
        return {{}, encodeRules(**rules)};
    Game opening = std::get<Game>(document);
    opening.steps = {};
    opening.head = 0;
    opening.turn = 1;
    return encodeWithRules(opening);
}

Document Bodies::decode(DocumentKind kind, const Body &body)
{
    if (kind == DocumentKind::Rules)
        return decodeRules(body.json);
    RulesPool pool;
    for (const QString &hash : body.ruleSets.split(' ', Qt::SkipEmptyParts))
        pool.insert(hash, rulesWith(hash));
    const QJsonObject object = storedObject(body.json);
    if (kind == DocumentKind::Army)
        return valueOrFault(json::read<Army>(object, &pool));
    if (kind == DocumentKind::Scenario)
        return valueOrFault(json::read<Scenario>(object, &pool));
    return valueOrFault(json::read<Game>(object, &pool));
}

void Bodies::storeRules(const SharedRules &rules)
{
    if (!m_database.value("SELECT 1 FROM rule_sets WHERE hash = ?", {rules.hash()}).isValid())
        m_database.run("INSERT INTO rule_sets VALUES (?, ?)", {rules.hash(), encodeRules(*rules)});
    m_parsed.insert(rules.hash(), rules);
}

SharedRules Bodies::rulesWith(const QString &hash)
{
    if (!m_parsed.contains(hash)) {
        const QVariant body = m_database.value("SELECT body FROM rule_sets WHERE hash = ?", {hash});
        m_parsed.insert(hash, decodeRules(body.toByteArray()));
    }
    return m_parsed.value(hash);
}

} // namespace vaward
