#pragma once

#include "rules/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace vaward {
class RulesPool;
}

namespace vaward::json {

/// The numbers that a field accepts.
struct Range
{
    double lowest = -1'000'000;
    double highest = 1'000'000;
};

/// Thrown by Node::refuse; json::read turns it into an Error.
struct Refusal
{
    QString message;
};

/// A JSON value that knows where it stands, and is read strictly: "4" and 2.5 are not whole numbers.
/// It refers to its parent, which must outlive it.
class Node
{
public:
    explicit Node(QJsonValue value, const RulesPool *pool = nullptr);
    Node(QJsonValue value, const Node &parent, QAnyStringView key);
    Node(QJsonValue value, const Node &parent, qsizetype index);

    const QJsonValue &value() const { return m_value; }
    const RulesPool *pool() const { return m_pool; }

    bool toBool() const;
    int toInt(Range range = {}) const;
    double toDouble(Range range = {}) const;
    QString toString() const;
    QJsonArray toArray() const;
    QJsonObject toObject() const;

    [[noreturn]] void refuse(const QString &cause) const;
    /// Refuses with "expected …, found …".
    [[noreturn]] void expected(const QString &what) const;
    [[noreturn]] void refuseUnknownKey(const QStringList &known) const;

private:
    QString path() const;

    QJsonValue m_value;
    const Node *m_parent = nullptr;
    const RulesPool *m_pool = nullptr;
    QAnyStringView m_key;
    qsizetype m_index = -1;
};

} // namespace vaward::json
