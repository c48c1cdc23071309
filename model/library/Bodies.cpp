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

template <class T>
T valueOrDamage(Result<T> result)
{
    if (!result)
        throw StorageFault::damagedContent();
    return std::move(*result);
}

/// The library wrote it, so the slower checks of json::parse() are not needed.
QJsonObject storedObject(const QByteArray &bytes)
{
    const QJsonDocument parsed = QJsonDocument::fromJson(bytes);
    if (!parsed.isObject())
        throw StorageFault::damagedContent();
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
    return SharedRules(valueOrDamage(ruleSetFromJson(storedObject(bytes))));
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
        return valueOrDamage(json::read<Army>(object, &pool));
    if (kind == DocumentKind::Scenario)
        return valueOrDamage(json::read<Scenario>(object, &pool));
    return valueOrDamage(json::read<Game>(object, &pool));
}

void Bodies::storeRules(const SharedRules &rules)
{
    QSqlQuery stored = m_database.run("SELECT * FROM rule_sets WHERE hash = ?", {rules.hash()});
    const bool sound = Database::next(stored) && soundColumns(stored);
    stored.finish();
    if (!sound)
        putRow(m_database, "rule_sets", {rules.hash(), encodeRules(*rules)});
    m_parsed.insert(rules.hash(), rules);
}

SharedRules Bodies::rulesWith(const QString &hash)
{
    if (!m_parsed.contains(hash)) {
        const auto row = soundRow(m_database, "SELECT * FROM rule_sets WHERE hash = ?", {hash});
        if (!row)
            throw StorageFault::damagedContent();
        m_parsed.insert(hash, decodeRules(row->at(1).toByteArray()));
    }
    return m_parsed.value(hash);
}

} // namespace vaward
