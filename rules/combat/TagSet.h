#pragma once

#include "rules/base/Few.h"
#include "rules/base/Limits.h"

#include <algorithm>
#include <array>

namespace vaward {

/// The number that a Rulebook gives to a tag or a unit type.
using TagBit = Index<struct TagBitKind>;

/// A step of a 64-bit hash that is the same on every machine.
constexpr std::uint64_t mixedInto(std::uint64_t hash, std::uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15ULL + 1;
    return hash ^ hash >> 32;
}

/// A set of tags, a bit each.
class TagSet
{
public:
    bool has(TagBit tag) const { return tag && (m_words[tag.place() / 64] >> tag.place() % 64 & 1U) != 0; }
    void set(TagBit tag, bool on = true)
    {
        const std::uint64_t bit = 1ULL << tag.place() % 64;
        std::uint64_t &word = m_words[tag.place() / 64];
        word = on ? word | bit : word & ~bit;
    }

    bool isEmpty() const { return !meets(*this); }
    /// Whether it has any of `other`.
    bool meets(const TagSet &other) const
    {
        std::uint64_t shared = 0;
        for (std::size_t word = 0; word < words; ++word)
            shared |= m_words[word] & other.m_words[word];
        return shared != 0;
    }
    /// Whether it has all of `other`.
    bool covers(const TagSet &other) const
    {
        std::uint64_t missing = 0;
        for (std::size_t word = 0; word < words; ++word)
            missing |= ~m_words[word] & other.m_words[word];
        return missing == 0;
    }

    TagSet &operator|=(const TagSet &other)
    {
        for (std::size_t word = 0; word < words; ++word)
            m_words[word] |= other.m_words[word];
        return *this;
    }
    TagSet &operator-=(const TagSet &other)
    {
        for (std::size_t word = 0; word < words; ++word)
            m_words[word] &= ~other.m_words[word];
        return *this;
    }
    std::uint64_t hash() const
    {
        std::uint64_t sum = 0;
        for (const std::uint64_t word : m_words)
            sum = mixedInto(sum, word);
        return sum;
    }
    auto operator<=>(const TagSet &) const = default;

private:
    static constexpr std::size_t words = (limits::tags + 63) / 64;
    std::array<std::uint64_t, words> m_words{};
};

/// A Condition in bits.
struct TagMask
{
    TagSet all;
    TagSet any;
    TagSet none;
    bool needsAny = false;

    bool matches(const TagSet &tags) const
    {
        return tags.covers(all) && (!needsAny || tags.meets(any)) && !tags.meets(none);
    }
};

/// A tag that a unit carries, with its number (1 where it has none).
struct CarriedTag
{
    TagBit tag;
    std::int16_t count = 1;
    bool operator==(const CarriedTag &) const = default;
};

/// TagCounts in bits.
using CarriedTags = Few<CarriedTag, 12>;

/// Adds to the number of a tag that is there already. A tag that is none, or a count under 1, adds nothing.
inline void carry(CarriedTags &tags, TagBit tag, int count = 1)
{
    if (!tag || count <= 0)
        return;
    const auto found = std::ranges::find(tags, tag, &CarriedTag::tag);
    if (found == tags.end())
        tags.append({tag, std::int16_t(std::min(count, limits::strength))});
    else
        found->count = std::int16_t(std::min(found->count + count, limits::strength));
}

} // namespace vaward
