#include "rules/json/Node.h"

#include "rules/base/Nearest.h"
#include "rules/base/Tr.h"

#include <cmath>

namespace vaward::json {
namespace {

QString described(const QJsonValue &value)
{
    switch (value.type()) {
    case QJsonValue::Bool:
        return value.toBool() ? "true" : "false";
    case QJsonValue::Double:
        return QString::number(value.toDouble(), 'g', 12);
    case QJsonValue::String:
        return Tr::tr("the text “%1”").arg(value.toString().left(40));
    case QJsonValue::Array:
        return Tr::tr("a list");
    case QJsonValue::Object:
        return Tr::tr("an object");
    default:
        return Tr::tr("nothing");
    }
}

bool isWithin(const QJsonValue &value, Range range)
{
    return value.isDouble() && value.toDouble() >= range.lowest && value.toDouble() <= range.highest;
}

QString withRange(const QString &pattern, Range range)
{
    return pattern.arg(QString::number(range.lowest, 'g', 12), QString::number(range.highest, 'g', 12));
}

} // namespace

Node::Node(QJsonValue value, const RulesPool *pool) : m_value(std::move(value)), m_pool(pool) {}

Node::Node(QJsonValue value, const Node &parent, QAnyStringView key)
    : m_value(std::move(value)), m_parent(&parent), m_pool(parent.m_pool), m_key(key)
{}

Node::Node(QJsonValue value, const Node &parent, qsizetype index)
    : m_value(std::move(value)), m_parent(&parent), m_pool(parent.m_pool), m_index(index)
{}

bool Node::toBool() const
{
    if (!m_value.isBool())
        expected(Tr::tr("true or false"));
    return m_value.toBool();
}

int Node::toInt(Range range) const
{
    if (!isWithin(m_value, range) || m_value.toDouble() != std::floor(m_value.toDouble()))
        expected(withRange(Tr::tr("a whole number from %1 to %2"), range));
    return m_value.toInt();
}

double Node::toDouble(Range range) const
{
    if (!isWithin(m_value, range))
        expected(withRange(Tr::tr("a number from %1 to %2"), range));
    return m_value.toDouble();
}

QString Node::toString() const
{
    if (!m_value.isString())
        expected(Tr::tr("a text in quotation marks"));
    return m_value.toString();
}

QJsonArray Node::toArray() const
{
    if (!m_value.isArray())
        expected(Tr::tr("a list, in [ ]"));
    return m_value.toArray();
}

QJsonObject Node::toObject() const
{
    if (!m_value.isObject())
        expected(Tr::tr("an object, in { }"));
    return m_value.toObject();
}

void Node::refuse(const QString &cause) const
{
    throw Refusal{m_parent ? path() + ": " + cause : cause};
}

void Node::expected(const QString &what) const
{
    refuse(Tr::tr("expected %1, found %2").arg(what, described(m_value)));
}

void Node::refuseUnknownKey(const QStringList &known) const
{
    for (const QString &key : m_value.toObject().keys()) {
        if (!known.contains(key))
            Node({}, *this, key)
                .refuse(Tr::tr("there is no such field; did you mean %1?")
                            .arg(joinedWithOr(nearestNames(key, known))));
    }
    refuse(Tr::tr("there is an unknown field"));
}

QString Node::path() const
{
    if (!m_parent)
        return {};
    const QString above = m_parent->path();
    if (m_index >= 0)
        return above + '[' + QString::number(m_index) + ']';
    return above.isEmpty() ? m_key.toString() : above + '.' + m_key.toString();
}

} // namespace vaward::json
