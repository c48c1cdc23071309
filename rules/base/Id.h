#pragma once

#include <QHashFunctions>
#include <QList>
#include <QString>

#include <algorithm>
#include <compare>

namespace vaward {

/// A textual id that cannot be mixed up with one of another `Kind`. Empty means none.
template <class Kind>
class Id
{
public:
    Id() = default;
    explicit Id(QString text) : m_text(std::move(text)) {}

    const QString &text() const { return m_text; }
    explicit operator bool() const { return !m_text.isEmpty(); }

    bool operator==(const Id &) const = default;
    bool operator<(const Id &other) const { return m_text < other.m_text; }
    friend size_t qHash(const Id &id, size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    QString m_text;
};

/// A number from 1 up that cannot be mixed up with one of another `Kind`. Zero means none.
template <class Kind>
class Serial
{
public:
    Serial() = default;
    constexpr explicit Serial(int value) : m_value(value) {}

    constexpr int value() const { return m_value; }
    constexpr Serial next() const { return Serial(m_value + 1); }
    explicit operator bool() const { return m_value != 0; }

    auto operator<=>(const Serial &) const = default;
    friend size_t qHash(Serial serial, size_t seed = 0) { return qHash(serial.m_value, seed); }

private:
    int m_value = 0;
};

/// The item of `items` whose `id` member is `id`, or null.
template <class List, class Key>
auto *findById(List &items, const Key &id)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const auto &item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// A serial id that no item of `items` has.
template <class Item>
auto unusedId(const QList<Item> &items)
{
    decltype(Item::id) highest;
    for (const Item &item : items)
        highest = std::max(highest, item.id);
    return highest.next();
}

} // namespace vaward
