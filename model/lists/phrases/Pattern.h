#pragma once

#include "model/lists/words/Tokens.h"

#include <QStringList>

#include <array>
#include <optional>

namespace vaward::lists {

/// A row of resources/words/phrases.txt: an action's name, and a regular expression over tokens.
///
///     Noun|the      a token of that sort or with that key; !Noun is any other, Noun&!Type both at once
///     ? * + *? +?   how many, as usual
///     name[...]     tokens that the action asks for
///     <Comma        the token before the match
///     /             what follows must be there, but is not taken
///
/// A match is short, and no step is tried twice at one place, so reading takes linear time.
class Pattern
{
public:
    static constexpr qsizetype longestMatch = 63;

    /// It points into the pattern and the tokens.
    struct Match
    {
        const Pattern *pattern = nullptr;
        const Tokens *tokens = nullptr;
        qsizetype start = 0;
        qsizetype end = 0;
        std::array<qsizetype, 8> bounds{};

        const QString &action() const { return pattern->m_action; }
        Tokens all() const { return tokens->sliced(start, end - start); }
        /// Empty where the pattern has no such name.
        Tokens operator[](QStringView name) const;
    };

    explicit Pattern(const QString &row);
    std::optional<Match> matchAt(const Tokens &tokens, qsizetype start, const Token &before) const;

private:
    struct Test
    {
        Sorts sorts = 0;
        QStringList keys;
        bool negated = false;
    };
    struct Step
    {
        enum class Kind { One, Optional, Many, Lazy, Bound, Ahead };
        Kind kind = Kind::One;
        QList<Test> tests;
        size_t bound = 0;
    };
    using Tried = std::array<quint64, 32>;

    static bool passes(const QList<Test> &tests, const Token &token);
    bool matchFrom(size_t step, qsizetype place, Match &match, Tried &tried) const;

    QString m_action;
    QList<Test> m_behind;
    std::vector<Step> m_steps;
    QStringList m_names;
};

using Match = Pattern::Match;

const QList<Pattern> &patternTable(const QString &name);
/// The token before `place`, or Start.
const Token &tokenBefore(const Tokens &tokens, qsizetype place);
/// The first row of the table that fits anywhere in `tokens`.
std::optional<Match> findPattern(const QString &table, const Tokens &tokens);

} // namespace vaward::lists
