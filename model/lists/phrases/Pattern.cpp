#include "model/lists/phrases/Pattern.h"

#include "model/lists/words/WordFiles.h"

#include <QHash>
#include <QRegularExpression>

namespace vaward::lists {

Pattern::Pattern(const QString &row) : m_action(row.section(u':', 0, 0))
{
    using enum Step::Kind;
    static const QRegularExpression element(R"((\w+)\[|(\])|(/)|(<)?([\w|&!]+)([*+]\??|\??))");
    for (const QRegularExpressionMatch &part : element.globalMatch(row.section(u':', 1))) {
        if (part.hasCaptured(1))
            m_names.append(part.captured(1));
        if (!part.hasCaptured(5)) {
            m_steps.push_back({part.hasCaptured(3) ? Ahead : Bound,
                               {},
                               size_t(2 * m_names.size() - (part.hasCaptured(1) ? 2 : 1))});
            continue;
        }
        QList<Test> tests;
        for (QString text : part.captured(5).split(u'&')) {
            Test &test = tests.emplace_back(Test{.negated = text.startsWith(u'!')});
            for (const QString &name : text.remove(u'!').split(u'|')) {
                if (name.front().isLower())
                    test.keys.append(name);
                else if (!sortNamed(name))
                    qFatal("There is no sort %s", qPrintable(name));
                test.sorts |= sortNamed(name);
            }
        }
        const QString times = part.captured(6);
        if (part.hasCaptured(4))
            m_behind = tests;
        else if (!times.startsWith(u'*'))
            m_steps.push_back({times == u"?" ? Optional : One, tests});
        if (times.startsWith(u'*') || times.startsWith(u'+'))
            m_steps.push_back({times.size() == 2 ? Lazy : Many, tests});
    }
}

bool Pattern::passes(const QList<Test> &tests, const Token &token)
{
    return std::ranges::all_of(tests, [&](const Test &test) {
        const bool found = token.has(test.sorts) || test.keys.contains(token.key);
        return test.negated ? !found && !token.has(is::End) : found;
    });
}

bool Pattern::matchFrom(size_t step, qsizetype place, Match &match, Tried &tried) const
{
    using enum Step::Kind;
    static const Token end{is::End};
    if (step == m_steps.size()) {
        match.end = std::min(place, match.tokens->size());
        return true;
    }
    const quint64 bit = place - match.start <= longestMatch ? quint64(1) << (place - match.start) : 0;
    if ((~tried.at(step) & bit) == 0)
        return false;
    tried.at(step) |= bit;
    const Step &now = m_steps[step];
    const auto skip = [&] { return matchFrom(step + 1, place, match, tried); };
    const auto take = [&](size_t next) {
        return passes(now.tests, place < match.tokens->size() ? match.tokens->at(place) : end)
               && matchFrom(next, place + 1, match, tried);
    };
    if (now.kind == Bound || now.kind == Ahead) {
        const bool found = skip();
        (now.kind == Ahead ? match.end : match.bounds.at(now.bound)) = std::min(place, match.tokens->size());
        return found;
    }
    return now.kind == One    ? take(step + 1)
           : now.kind == Lazy ? skip() || take(step)
                              : take(now.kind == Many ? step : step + 1) || skip();
}

std::optional<Match> Pattern::matchAt(const Tokens &tokens, qsizetype start, const Token &before) const
{
    const Step &first = m_steps.front();
    if (!passes(m_behind, before) || (first.kind == Step::Kind::One && !passes(first.tests, tokens[start])))
        return std::nullopt;
    Match match{.pattern = this, .tokens = &tokens, .start = start};
    Tried tried{};
    return matchFrom(0, start, match, tried) ? std::optional(match) : std::nullopt;
}

Tokens Match::operator[](QStringView name) const
{
    const qsizetype place = pattern->m_names.indexOf(name);
    const size_t first = 2 * size_t(place);
    return place < 0 ? Tokens() : tokens->sliced(bounds.at(first), bounds.at(first + 1) - bounds.at(first));
}

const QList<Pattern> &patternTable(const QString &name)
{
    static const QHash<QString, QList<Pattern>> tables = [] {
        QHash<QString, QList<Pattern>> all;
        for (const auto &[section, rows] : sectionsOf("phrases.txt")) {
            for (const QString &row : rows)
                all[section].append(Pattern(row));
        }
        return all;
    }();
    return *tables.constFind(name);
}

const Token &tokenBefore(const Tokens &tokens, qsizetype place)
{
    static const Token start{is::Start};
    return place > 0 ? tokens[place - 1] : start;
}

std::optional<Match> findPattern(const QString &table, const Tokens &tokens)
{
    for (const Pattern &pattern : patternTable(table)) {
        for (qsizetype place = 0; place < tokens.size(); ++place) {
            if (const std::optional<Match> match = pattern.matchAt(tokens, place, tokenBefore(tokens, place)))
                return match;
        }
    }
    return std::nullopt;
}

} // namespace vaward::lists
