#pragma once

#include "rules/base/Id.h"
#include "rules/base/Message.h"
#include "rules/base/Tr.h"
#include "rules/json/Node.h"

#include <QMap>

#include <functional>
#include <optional>
#include <vector>

// One table of fields serves for both reading and writing a type. A type joins in by declaring one of these
// in its own namespace:
//
//     json::Schema<Division> jsonSchema(json::Of<Division>);      a struct, as an object
//     json::Names<Level> jsonNames(json::Of<Level>);              an enum, as one of some words
//     void fromJson(const json::Node &, T &);  QJsonValue toJson(const T &, RulesPool *);      anything else

namespace vaward {

void fromJson(const json::Node &node, Message &message);
QJsonValue toJson(const Message &message, RulesPool *);

} // namespace vaward

namespace vaward::json {

template <class T>
struct Of
{};

template <class Owner>
struct Field
{
    QLatin1String key;
    bool required;
    std::function<void(const Node &, Owner &)> read;
    /// Undefined where the field is left out.
    std::function<QJsonValue(const Owner &, RulesPool *)> write;
};

template <class Owner>
using Schema = std::vector<Field<Owner>>;

template <class Enum>
using Names = std::vector<std::pair<Enum, const char *>>;

template <class T, template <class...> class Template>
constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
const Schema<T> &schemaOf()
{
    static const Schema<T> schema = jsonSchema(Of<T>{});
    return schema;
}

template <class Enum>
const Names<Enum> &namesOf()
{
    static const Names<Enum> names = jsonNames(Of<Enum>{});
    return names;
}

/// The word that stands for `value` in files and on the command line.
template <class Enum>
QString nameOf(Enum value)
{
    for (const auto &[candidate, name] : namesOf<Enum>()) {
        if (candidate == value)
            return QLatin1String(name);
    }
    return {};
}

template <class Enum>
std::optional<Enum> named(const QString &word)
{
    for (const auto &[value, name] : namesOf<Enum>()) {
        if (word == QLatin1String(name))
            return value;
    }
    return std::nullopt;
}

template <class Enum>
QStringList allNames()
{
    QStringList names;
    for (const auto &entry : namesOf<Enum>())
        names.append(QLatin1String(entry.second));
    return names;
}

template <class T>
void readObject(const Node &node, T &target)
{
    const QJsonObject object = node.toObject();
    qsizetype found = 0;
    const Field<T> *missing = nullptr;
    for (const Field<T> &field : schemaOf<T>()) {
        const QJsonValue value = object.value(field.key);
        if (!value.isUndefined()) {
            field.read(Node(value, node, field.key), target);
            ++found;
        } else if (field.required && !missing) {
            missing = &field;
        }
    }
    if (found != object.size()) {
        QStringList known;
        for (const Field<T> &field : schemaOf<T>())
            known.append(field.key);
        node.refuseUnknownKey(known);
    }
    if (missing)
        Node({}, node, missing->key).refuse(Tr::tr("this field is missing"));
}

/// Throws Refusal. `range` holds for every number in a list or map too.
template <class T>
void readValue(const Node &node, T &target, Range range = {})
{
    if constexpr (std::is_same_v<T, bool>) {
        target = node.toBool();
    } else if constexpr (std::is_same_v<T, int>) {
        target = node.toInt(range);
    } else if constexpr (std::is_same_v<T, double>) {
        target = node.toDouble(range);
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, RuleText> || isA<T, Id>) {
        target = T{node.toString()};
    } else if constexpr (isA<T, Serial>) {
        target = T(node.toInt({0, range.highest}));
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> value = named<T>(node.value().toString());
        if (!value)
            node.expected(joinedWithOr(allNames<T>()));
        target = *value;
    } else if constexpr (isA<T, std::optional>) {
        readValue(node, target.emplace(), range);
    } else if constexpr (isA<T, QList>) {
        const QJsonArray array = node.toArray();
        target.clear();
        for (qsizetype index = 0; index < array.size(); ++index)
            readValue(Node(array[index], node, index), target.emplace_back(), range);
    } else if constexpr (isA<T, QMap>) {
        const QJsonObject object = node.toObject();
        target.clear();
        for (const QString &key : object.keys()) {
            typename T::key_type typedKey;
            readValue(Node(key, node, key), typedKey);
            readValue(Node(object[key], node, key), target[typedKey], range);
        }
    } else if constexpr (requires { jsonSchema(Of<T>{}); }) {
        readObject(node, target);
    } else {
        fromJson(node, target);
    }
}

/// Rule sets that `source` refers to are added to `pool`.
template <class T>
QJsonValue write(const T &source, RulesPool *pool = nullptr)
{
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
        return source;
    } else if constexpr (std::is_same_v<T, RuleText>) {
        return source.source;
    } else if constexpr (isA<T, Id>) {
        return source.text();
    } else if constexpr (isA<T, Serial>) {
        return source.value();
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(source);
    } else if constexpr (isA<T, std::optional>) {
        return source ? write(*source, pool) : QJsonValue(QJsonValue::Undefined);
    } else if constexpr (isA<T, QList>) {
        QJsonArray array;
        for (const auto &item : source)
            array.append(write(item, pool));
        return array;
    } else if constexpr (isA<T, QMap>) {
        QJsonObject object;
        for (auto item = source.begin(); item != source.end(); ++item)
            object.insert(write(item.key()).toString(), write(item.value(), pool));
        return object;
    } else if constexpr (requires { jsonSchema(Of<T>{}); }) {
        QJsonObject object;
        for (const Field<T> &field : schemaOf<T>())
            object.insert(field.key, field.write(source, pool));
        return object;
    } else {
        return toJson(source, pool);
    }
}

/// Fails with the path of the field and what was expected there.
template <class T>
Result<T> read(const QJsonValue &value, const RulesPool *pool = nullptr)
{
    try {
        T target{};
        readValue(Node(value, pool), target);
        return target;
    } catch (const Refusal &refusal) {
        return failure(refusal.message);
    }
}

template <class Owner, class T>
Field<Owner> required(const char *key, T Owner::*member, Range range = {})
{
    return {QLatin1String(key), true,
            [=](const Node &node, Owner &owner) { readValue(node, owner.*member, range); },
            [=](const Owner &owner, RulesPool *pool) { return write(owner.*member, pool); }};
}

/// A field that is left out while it has its default. That default is thus part of the format.
template <class Owner, class T>
Field<Owner> optional(const char *key, T Owner::*member, Range range = {})
{
    Field<Owner> field = required(key, member, range);
    field.required = false;
    field.write = [=](const Owner &owner, RulesPool *pool) {
        static const Owner defaults{};
        return owner.*member == defaults.*member ? QJsonValue(QJsonValue::Undefined)
                                                 : write(owner.*member, pool);
    };
    return field;
}

} // namespace vaward::json
