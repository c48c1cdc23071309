#include "model/lists/words/Tokens.h"

#include "model/lists/words/WordFiles.h"

#include <algorithm>

namespace vaward::lists {
namespace {

bool isAmong(QChar letter, QStringView letters)
{
    return letters.contains(letter);
}

class Scanner
{
public:
    explicit Scanner(QStringView text) : m_text(text) {}

    Tokens scan()
    {
        while (m_at < m_text.size()) {
            m_start = m_at;
            if (peek().isDigit())
                scanNumber();
            else if (peek().isLetter())
                scanWord();
            else
                scanMark(m_text[m_at++]);
        }
        return m_tokens;
    }

private:
    QChar peek(qsizetype ahead = 0) const
    {
        const qsizetype place = m_at + ahead;
        return place >= 0 && place < m_text.size() ? m_text[place] : QChar();
    }

    QStringView taken() const { return m_text.sliced(m_start, m_at - m_start); }
    void add(Sorts sorts, const QString &key = {}, int value = 0)
    {
        m_tokens.append({sorts, taken(), key, value});
    }
    bool follows(Sorts sorts) const { return !m_tokens.isEmpty() && m_tokens.last().has(sorts); }

    int takeDigits(qint64 value = 0)
    {
        constexpr int hugeNumber = 999'999'999;
        for (; peek().isDigit(); ++m_at)
            value = std::min<qint64>(value * 10 + peek().digitValue(), hugeNumber);
        return int(value);
    }

    bool takeEnding(std::initializer_list<QStringView> endings)
    {
        const auto *found = std::ranges::find_if(endings, [this](QStringView ending) {
            return m_text.sliced(m_at).startsWith(ending, Qt::CaseInsensitive)
                   && !peek(ending.size()).isLetter();
        });
        m_at += found == endings.end() ? 0 : found->size();
        return found != endings.end();
    }

    /// What makes the digits before it a distance, a fraction, a span or a roll.
    bool takeOddEnding()
    {
        const qsizetype before = m_at;
        while (isAmong(peek(), u"./-–:deDE") && peek(1).isDigit()) {
            ++m_at;
            takeDigits();
        }
        if ((peek() == u'+' && !peek(1).isLetterOrNumber()) || isAmong(peek(), u"\"”″'’%½¼¾?"))
            ++m_at;
        return m_at > before;
    }

    void scanNumber()
    {
        int value = takeDigits();
        const bool year = value >= 300 && value <= 2100;
        while (peek() == u',' && peek(1).isDigit() && peek(2).isDigit() && peek(3).isDigit()
               && !peek(4).isDigit()) {
            ++m_at;
            value = takeDigits(value);
        }
        if (isAmong(peek(), u".,") && peek(1) == u'0' && !peek(2).isDigit())
            m_at += 2;
        if (takeEnding({u"st", u"nd", u"rd", u"th", u"er", u"re", u"ère", u"ème"}))
            return add(is::Word, QStringLiteral("nth"));
        if (takeOddEnding())
            return add(is::Odd);
        add(year ? is::Number | is::Year : Sorts(is::Number), {}, value);
        if (peek().toLower() == u'x') {
            m_start = m_at++;
            add(is::Times);
        } else if (peek() == u'-' && peek(1).isLetter()) {
            ++m_at;
        }
    }

    void scanCode(QChar letter)
    {
        const int first = takeDigits();
        int last = first;
        if (isAmong(peek(), u"-–")
            && (peek(1).isDigit() || (peek(1).toLower() == letter && peek(2).isDigit()))) {
            m_at += peek(1).isDigit() ? 1 : 2;
            last = takeDigits();
        }
        add((letter == u'd' && first == 6) || last < first ? is::Odd : is::Code, {}, last - first + 1);
    }

    void scanWord()
    {
        // The French "d’archers" and "l’aile".
        if (isAmong(peek(), u"dlL") && isAmong(peek(1), u"'’") && peek(2).isLower()) {
            m_at += 2;
            return add(is::Word, m_text[m_start] == u'd' ? "de" : "le");
        }
        while (peek().isLetter() || peek().isMark() || (isAmong(peek(), u"'’") && peek(1).isLetter()))
            ++m_at;
        const QString word = folded(taken());
        if (word == u"w" && peek() == u'/') {
            ++m_at;
            add(is::Word, takeEnding({u"o"}) ? "without" : "with");
        } else if (word == u"x" && !(peek() == u'-' && peek(1).isLower())) {
            add(is::Times);
        } else if (word.size() == 1 && peek().isDigit()) {
            scanCode(word.front());
        } else if ((taken() == u"A" && !(peek() == u' ' && peek(1).isLetterOrNumber())) || taken() == u"V"
                   || (taken() == u"I" && !(peek() == u' ' && peek(1).isLower()))) {
            // The letter of "Side A", "Henry V" or "Legio I" is no small word.
            add(is::Word | is::Name, word + u'.');
        } else {
            const bool owns = (isAmong(peek(-2), u"'’") && isAmong(peek(-1), u"sS"))
                              || (peek(-1) == u's' && isAmong(peek(), u"'’") && peek(1) == u' ');
            add(owns ? is::Word | is::Possessive : Sorts(is::Word), word);
        }
    }

    void scanFullStop()
    {
        const bool shortened =
            follows(is::Word)
            && (m_tokens.last().text.size() == 1 || (sortsOfWord(m_tokens.last().key) & is::Abbreviation));
        if (peek() == u'.') {
            while (peek() == u'.')
                ++m_at;
            add(is::Dash);
        } else if (peek().isDigit() && !peek(-2).isLetter()) {
            takeDigits();
            add(is::Odd);
        } else if (!shortened) {
            add(is::Stop);
        }
    }

    void scanMark(QChar mark)
    {
        static const std::pair<QStringView, Sorts> marks[] = {
            {u"×*✕✖", is::Times}, {u",;•·", is::Comma}, {u"-‑–—−=→…\t|", is::Dash}, {u":", is::Colon},
            {u"!?", is::Stop},    {u"+&/", is::Joiner}, {u"~≈½¼¾", is::Odd}};
        if (mark == u' '
            || (isAmong(mark, u"-‑") && (peek(-2).isLetter() || peek(-2).isMark()) && peek().isLetter()))
            return;
        if (isAmong(mark, u"([{")) {
            for (int depth = 1; depth > 0 && m_at < m_text.size(); ++m_at)
                depth += int(isAmong(peek(), u"([{")) - int(isAmong(peek(), u")]}"));
            add(is::Bracket);
        } else if (isAmong(mark, u"\"“„")) {
            const auto *end = std::find_if(m_text.begin() + m_at, m_text.end(),
                                           [](QChar each) { return isAmong(each, u"\"“”„"); });
            if (end != m_text.end()) {
                m_at = end - m_text.begin() + 1;
                add(is::Quoted);
            }
        } else if (mark == u'.') {
            scanFullStop();
        } else if (isAmong(mark, u"@#£$€")) {
            m_at += peek() == u' ' && peek(1).isDigit() ? 1 : 0;
            if (takeDigits() > 0)
                add(is::Aside);
        } else if (isAmong(mark, u"-−+") && peek().isDigit()
                   && (m_tokens.isEmpty() || follows(is::Times | is::Dash | is::Colon | is::Comma))) {
            takeDigits();
            add(is::Odd);
        } else {
            for (const auto &[letters, sort] : marks) {
                if (isAmong(mark, letters))
                    add(sort, sort == is::Joiner ? "and" : mark == u'=' ? "eq" : "");
            }
        }
    }

    QStringView m_text;
    qsizetype m_start = 0;
    qsizetype m_at = 0;
    Tokens m_tokens;
};

} // namespace

QStringView Token::inside() const
{
    const bool closed = text.size() > 1 && isAmong(text.back(), u")]}\"“”„");
    return text.sliced(1).chopped(closed ? 1 : 0).trimmed();
}

Tokens splitIntoTokens(QStringView text)
{
    return withListedWords(Scanner(text).scan());
}

QString textOf(const Tokens &tokens)
{
    return tokens.isEmpty() ? QString()
                            : QStringView(tokens.first().text.begin(), tokens.last().text.end()).toString();
}

Sorts sortsOf(const Tokens &tokens)
{
    Sorts sorts = 0;
    for (const Token &token : tokens)
        sorts |= token.sorts;
    return sorts;
}

bool has(const Tokens &tokens, Sorts wanted)
{
    return placeOf(tokens, wanted) < tokens.size();
}

bool hasKey(const Tokens &tokens, QStringView key)
{
    return std::ranges::any_of(tokens, [key](const Token &token) { return token.key == key; });
}

qsizetype countOf(const Tokens &tokens, Sorts wanted)
{
    return std::ranges::count_if(tokens, [wanted](const Token &token) { return token.has(wanted); });
}

qsizetype placeOf(const Tokens &tokens, Sorts wanted, qsizetype from)
{
    while (from < tokens.size() && !tokens[from].has(wanted))
        ++from;
    return std::min(from, tokens.size());
}

Tokens trimmed(const Tokens &tokens, Sorts sorts)
{
    const auto isLoose = [sorts](const Token &token) {
        return token.has(is::Times | is::Comma | is::Joiner | is::Dash | is::Colon | is::Stop)
               || (!token.term && token.has(sorts));
    };
    const auto first = std::ranges::find_if_not(tokens, isLoose);
    return {first, std::max(first, std::find_if_not(tokens.rbegin(), tokens.rend(), isLoose).base())};
}

QList<Tokens> splitAt(const Tokens &tokens, Sorts sorts)
{
    QList<Tokens> stretches;
    for (qsizetype from = 0, end = 0; from < tokens.size(); from = end + 1) {
        end = placeOf(tokens, sorts, from);
        if (end > from)
            stretches.append(tokens.sliced(from, end - from));
    }
    return stretches;
}

} // namespace vaward::lists
