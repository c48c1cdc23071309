#pragma once

#include <QVarLengthArray>

#include <cstdint>

namespace vaward {

/// A list that holds up to `usual` items in place, without allocating, and any number beyond that.
template <class T, qsizetype usual>
using Few = QVarLengthArray<T, usual>;

/// A place in a list of `Kind`, from 0, that cannot be mixed up with a place in another. It may be none.
template <class Kind>
class Index
{
public:
    constexpr Index() = default;
    constexpr explicit Index(std::integral auto place) : m_place(std::int16_t(place)) {}

    constexpr std::size_t place() const { return std::size_t(m_place); }
    constexpr explicit operator bool() const { return m_place >= 0; }
    constexpr auto operator<=>(const Index &) const = default;

private:
    std::int16_t m_place = -1;
};

} // namespace vaward
