#include "rules/base/Limits.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

json::Range rangeOf(Figure figure)
{
    switch (figure) {
    case Figure::Move:
    case Figure::Range:
        return {0, limits::distance};
    case Figure::Strength:
        return {1, limits::strength};
    case Figure::ShootDice:
    case Figure::MeleeDice:
        return {0, limits::diceInPool};
    case Figure::ShootScore:
    case Figure::MeleeScore:
        return {-limits::strength, limits::strength};
    case Figure::Front:
    case Figure::Flank:
    case Figure::MissileDefence:
        break;
    }
    return {0, 7};
}

void fromJson(const json::Node &node, Figures &figures)
{
    const QJsonObject object = node.toObject();
    for (const QString &key : object.keys()) {
        const std::optional<Figure> figure = json::named<Figure>(key);
        if (!figure)
            node.refuseUnknownKey(json::allNames<Figure>());
        figures[*figure] = json::Node(object[key], node, key).toInt(rangeOf(*figure));
    }
}

QJsonValue toJson(const Figures &figures, RulesPool *)
{
    QJsonObject object;
    for (const auto &[figure, name] : json::namesOf<Figure>()) {
        if (figures[figure] != 0)
            object.insert(QLatin1String(name), figures[figure]);
    }
    return object;
}

void fromJson(const json::Node &node, Faces &faces)
{
    QList<int> listed;
    json::readValue(node, listed, {1, 6});
    for (const int face : listed)
        faces = faces.with(face);
}

QJsonValue toJson(const Faces &faces, RulesPool *)
{
    QJsonArray listed;
    for (int face = 1; face <= 6; ++face) {
        if (faces.contains(face))
            listed.append(face);
    }
    return listed;
}

void fromJson(const json::Node &node, Amount &amount)
{
    const std::optional<Amount> parsed = Amount::parse(node.value().toVariant().toString());
    if (!parsed)
        node.expected(Tr::tr("a number or a roll, such as “2”, “d3” or “2d6-1”"));
    amount = *parsed;
}

QJsonValue toJson(const Amount &amount, RulesPool *)
{
    return amount.text();
}

void fromJson(const json::Node &node, SharedRules &rules)
{
    const QString key = node.toString();
    if (!node.pool() || !node.pool()->all().contains(key))
        node.refuse(Tr::tr("the rule set “%1” is not included").arg(key));
    rules = node.pool()->all().value(key);
}

QJsonValue toJson(const SharedRules &rules, RulesPool *pool)
{
    return pool ? pool->add(rules) : rules.hash();
}

} // namespace vaward
