#include "model/lists/Tokens.h"

namespace vaward::lists {
namespace {

constexpr int hugeNumber = 999'999'999;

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
                scanMark();
        }
        return std::move(m_tokens);
    }

private:
    using Kind = Token::Kind;

    QChar peek(qsizetype ahead = 0) const
    {
        const qsizetype place = m_at + ahead;
        return place >= 0 && place < m_text.size() ? m_text[place] : QChar();
    }

    Token &add(Kind kind, int value = 0)
    {
        return m_tokens.emplace_back(
            Token{.kind = kind, .text = m_text.sliced(m_start, m_at - m_start), .value = value});
    }

    int takeDigits(qint64 value = 0)
    {
        for (; peek().isDigit(); ++m_at)
            value = std::min<qint64>(value * 10 + peek().digitValue(), hugeNumber);
        return int(value);
    }

    bool takeEnding(std::initializer_list<QStringView> endings)
    {
        for (const QStringView ending : endings) {
            if (m_text.sliced(m_at).startsWith(ending, Qt::CaseInsensitive)
                && !peek(ending.size()).isLetter()) {
                m_at += ending.size();
                return true;
            }
        }
        return false;
    }

    bool atThousands() const
    {
        return peek() == u',' && peek(1).isDigit() && peek(2).isDigit() && peek(3).isDigit()
               && !peek(4).isDigit();
    }

    /// What makes the digits before it a distance, a fraction, a span or a roll.
    bool takeOddEnding()
    {
        const qsizetype before = m_at;
        while (isAmong(peek(), u"./-–:deDE") && peek(1).isDigit()) {
            ++m_at;
            takeDigits();
        }
        const bool orMore = peek() == u'+' && !peek(1).isLetterOrNumber();
        if (orMore || isAmong(peek(), u"\"”″'’%½¼¾?"))
            ++m_at;
        return m_at > before;
    }

    void scanNumber()
    {
        int value = takeDigits();
        while (atThousands()) {
            ++m_at;
            value = takeDigits(value);
        }
        if (isAmong(peek(), u".,") && peek(1) == u'0' && !peek(2).isDigit())
            m_at += 2;
        if (takeEnding({u"st", u"nd", u"rd", u"th"})) {
            add(Kind::Word).key = QStringLiteral("nth");
            return;
        }
        add(Kind::Number, value);
        if (takeOddEnding()) {
            m_tokens.removeLast();
            add(Kind::Odd);
        } else if (peek().toLower() == u'x') {
            m_start = m_at++;
            add(Kind::Times);
        } else if (peek() == u'-' && peek(1).isLetter()) {
            ++m_at;
        }
    }

    void scanCode()
    {
        const QChar letter = m_text[m_start].toLower();
        const int first = takeDigits();
        int last = first;
        if (isAmong(peek(), u"-–")
            && (peek(1).isDigit() || (peek(1).toLower() == letter && peek(2).isDigit()))) {
            m_at += peek(1).isDigit() ? 1 : 2;
            last = takeDigits();
        }
        const bool die = letter == u'd' && first == 6;
        add(die || last < first ? Kind::Odd : Kind::Code, last - first + 1);
    }

    /// The I of "I. Battle" and "I Corps" is no pronoun, and its full stop ends no sentence.
    bool isRomanOrdinal() const
    {
        const qsizetype gap = peek() == u'.' ? 1 : 0;
        const QStringView word = m_text.sliced(m_start, m_at - m_start);
        return m_tokens.size() == 1 && peek(gap) == u' ' && peek(gap + 1).isUpper()
               && std::ranges::all_of(word, [](QChar letter) { return isAmong(letter, u"IV"); });
    }

    void scanWord()
    {
        if (!takeEnding({u"c-in-c", u"c in c"})) {
            while (peek().isLetter() || peek().isMark() || (isAmong(peek(), u"'’") && peek(1).isLetter()))
                ++m_at;
        }
        QString word = folded(m_text.sliced(m_start, m_at - m_start));
        if (word == u"w" && peek() == u'/') {
            ++m_at;
            word = takeEnding({u"o"}) ? QStringLiteral("without") : QStringLiteral("with");
        }
        if (m_text.sliced(m_start, m_at - m_start) == u"v")
            word = QStringLiteral("vs");
        if (word == u"x") {
            add(Kind::Times).key = word;
        } else if (word.size() == 1 && peek().isDigit()) {
            scanCode();
        } else if (word == u"and" || word == u"und" || word == u"plus" || word == u"n") {
            add(Kind::Joiner).key = QStringLiteral("and");
        } else {
            const std::optional<int> number = numberNamed(word);
            Token &token = add(number ? Kind::Number : Kind::Word, number.value_or(0));
            token.key = stemOf(word);
            // The A of "Side A:" is no article.
            const bool label = m_text[m_start] == u'A' && word.size() == 1
                               && !(peek() == u' ' && peek(1).isLetterOrNumber());
            token.roles = label              ? WordRoles()
                          : isRomanOrdinal() ? WordRoles(WordRole::Abbreviation)
                                             : rolesOf(word);
        }
    }

    void scanBracket()
    {
        for (int depth = 1; depth > 0 && m_at < m_text.size(); ++m_at)
            depth += isAmong(peek(), u"([{") ? 1 : isAmong(peek(), u")]}") ? -1 : 0;
        add(Kind::Bracket);
    }

    void scanQuotation()
    {
        qsizetype end = m_at;
        while (end < m_text.size() && !isAmong(m_text[end], u"\"“”„"))
            ++end;
        if (end < m_text.size()) {
            m_at = end + 1;
            add(Kind::Quoted);
        }
    }

    void scanFullStop()
    {
        if (peek() == u'.') {
            while (peek() == u'.')
                ++m_at;
            add(Kind::Dash);
        } else if (peek().isDigit() && !peek(-2).isLetter()) {
            takeDigits();
            add(Kind::Odd);
        } else if (m_tokens.isEmpty() || !isShortened(m_tokens.last())) {
            add(Kind::Stop);
        }
    }

    static bool isShortened(const Token &token)
    {
        return token.is(Kind::Word) && (token.text.size() == 1 || token.has(WordRole::Abbreviation));
    }

    void scanMark()
    {
        const QChar mark = m_text[m_at++];
        if (mark == u' '
            || (isAmong(mark, u"-‑") && (peek(-2).isLetter() || peek(-2).isMark()) && peek().isLetter()))
            return;
        if (isAmong(mark, u"([{")) {
            scanBracket();
        } else if (isAmong(mark, u"\"“„")) {
            scanQuotation();
        } else if (mark == u'.') {
            scanFullStop();
        } else if (isAmong(mark, u"@#£$€")) {
            m_at += peek() == u' ' && peek(1).isDigit() ? 1 : 0;
            if (takeDigits() > 0)
                add(Kind::Aside);
        } else if (isAmong(mark, u"-−") && peek().isDigit() && isNegative()) {
            takeDigits();
            add(Kind::Odd);
        } else {
            scanSimpleMark(mark);
        }
    }

    /// "x -2" and "= -2", but not "Knights -2".
    bool isNegative() const
    {
        return m_tokens.isEmpty() || m_tokens.last().is(Kind::Times) || m_tokens.last().is(Kind::Dash)
               || m_tokens.last().is(Kind::Colon) || m_tokens.last().is(Kind::Comma);
    }

    void scanSimpleMark(QChar mark)
    {
        if (isAmong(mark, u"×*✕✖"))
            add(Kind::Times);
        else if (isAmong(mark, u",;•·"))
            add(Kind::Comma);
        else if (isAmong(mark, u"+&/"))
            add(Kind::Joiner).key = QStringLiteral("and");
        else if (isAmong(mark, u"-‑–—−=→…\t|"))
            add(Kind::Dash);
        else if (mark == u':')
            add(Kind::Colon);
        else if (isAmong(mark, u"!?"))
            add(Kind::Stop);
        else if (mark.isNumber() || isAmong(mark, u"~≈"))
            add(Kind::Odd);
    }

    QStringView m_text;
    qsizetype m_start = 0;
    qsizetype m_at = 0;
    Tokens m_tokens;
};

bool isOneOf(const Token &token, std::initializer_list<Token::Kind> kinds)
{
    return std::ranges::find(kinds, token.kind) != kinds.end();
}

} // namespace

bool Token::isPossessive() const
{
    return text.endsWith(u"'s", Qt::CaseInsensitive) || text.endsWith(u"’s", Qt::CaseInsensitive);
}

QStringView Token::inside() const
{
    const bool closed = text.size() > 1 && isAmong(text.back(), u")]}\"“”„");
    return text.sliced(1).chopped(closed ? 1 : 0).trimmed();
}

Tokens splitIntoTokens(QStringView text)
{
    return Scanner(text).scan();
}

QString textOf(const Tokens &tokens)
{
    if (tokens.isEmpty())
        return {};
    return QStringView(tokens.first().text.begin(), tokens.last().text.end()).toString();
}

qsizetype findKind(const Tokens &tokens, std::initializer_list<Token::Kind> kinds, qsizetype from)
{
    while (from < tokens.size() && !isOneOf(tokens[from], kinds))
        ++from;
    return std::min(from, tokens.size());
}

bool hasKind(const Tokens &tokens, std::initializer_list<Token::Kind> kinds)
{
    return findKind(tokens, kinds) < tokens.size();
}

bool hasRole(const Tokens &tokens, WordRoles roles)
{
    return std::ranges::any_of(tokens, [roles](const Token &token) {
        return token.is(Token::Kind::Word) && !token.term && token.has(roles);
    });
}

Tokens trimmed(const Tokens &tokens, WordRoles roles)
{
    const auto isLoose = [&](const Token &token) {
        return isOneOf(token, {Times, Comma, Joiner, Dash, Colon, Stop})
               || (token.is(Word) && !token.term && token.has(roles));
    };
    qsizetype first = 0;
    qsizetype end = tokens.size();
    while (first < end && isLoose(tokens[first]))
        ++first;
    while (first < end && isLoose(tokens[end - 1]))
        --end;
    return tokens.sliced(first, end - first);
}

QList<Tokens> splitAt(const Tokens &tokens, std::initializer_list<Token::Kind> kinds)
{
    QList<Tokens> stretches;
    for (qsizetype from = 0; from < tokens.size();) {
        const qsizetype end = findKind(tokens, kinds, from);
        if (end > from)
            stretches.append(tokens.sliced(from, end - from));
        from = end + 1;
    }
    return stretches;
}

} // namespace vaward::lists
