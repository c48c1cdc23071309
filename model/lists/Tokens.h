#pragma once

#include "model/lists/ListWords.h"

#include <QList>

namespace vaward::lists {

struct Term;

/// Unscoped, since the grammar names these on most of its lines.
enum TokenKind {
    Word,
    /// A whole number, in digits or words.
    Number,
    /// A number that could pass for a count and is none: 12", 5/3, 2-3, 1.5, d6.
    Odd,
    /// A number that is plainly of something else: "300 points", "turn 3", "1642".
    Aside,
    /// "A1", "B1-3"; `value` is how many units it names.
    Code,
    Times,
    Comma,
    /// "and", "&", "+".
    Joiner,
    Dash,
    Colon,
    Stop,
    /// With all that is inside.
    Bracket,
    Quoted
};

/// A piece of a line. It points into the line's text, which must outlive it.
struct Token
{
    using Kind = TokenKind;

    Kind kind = Kind::Word;
    QStringView text;
    /// A word's stem; the stems of a phrase, run together.
    QString key;
    WordRoles roles;
    int value = 0;
    /// What the rule set means by it, if anything.
    const Term *term = nullptr;

    bool is(Kind wanted) const { return kind == wanted; }
    /// Whether it has any of them.
    bool has(WordRoles wanted) const { return roles.testAnyFlags(wanted); }
    bool isWord(QStringView word) const { return kind == Kind::Word && key == word; }
    bool isSpelled() const { return !text.front().isDigit(); }
    bool isPossessive() const;
    /// A bracket's or quotation's text without its marks.
    QStringView inside() const;
};

using Tokens = QList<Token>;

/// Words and marks, before any rule set is asked.
Tokens splitIntoTokens(QStringView text);

/// The line's text from the first token to the last.
QString textOf(const Tokens &tokens);
/// The place of the first token from `from` on that is one of `kinds`; the size where there is none.
qsizetype findKind(const Tokens &tokens, std::initializer_list<Token::Kind> kinds, qsizetype from = 0);
bool hasKind(const Tokens &tokens, std::initializer_list<Token::Kind> kinds);
/// Whether a word that is no term of the rule set has one of `roles`.
bool hasRole(const Tokens &tokens, WordRoles roles);
/// Without marks, and words of `roles`, at either end.
Tokens trimmed(const Tokens &tokens, WordRoles roles = {});
/// The stretches between tokens of `kinds`; none is empty.
QList<Tokens> splitAt(const Tokens &tokens, std::initializer_list<Token::Kind> kinds);

} // namespace vaward::lists
