#include "model/lists/assembly/RuleChoice.h"

#include "model/lists/outline/Roles.h"
#include "model/lists/phrases/LineReader.h"
#include "model/lists/plain/ArmyStatements.h"
#include "model/lists/words/WordFiles.h"
#include "rules/set/BuiltInRules.h"

namespace vaward::lists {
namespace {

int suitability(const SourceLines &lines, const SharedRules &rules, const Meanings &meanings)
{
    constexpr int sampledLines = 150;
    constexpr int longestSampled = 2000;
    const Vocabulary vocabulary({.rules = rules}, meanings);
    int score = 0;
    qsizetype charactersLeft = 30'000;
    for (const SourceLine &source : lines.first(std::min<qsizetype>(lines.size(), sampledLines))) {
        if (source.text.size() > longestSampled)
            continue;
        charactersLeft -= source.text.size();
        if (charactersLeft < 0)
            break;
        ParsedLine line = parseLine(source, vocabulary);
        for (const Units *units : allOf<Units>(line.bare ? line.asUnits : line.clauses)) {
            if (hasKnownWords(units))
                score += (!units->fault && (units->entry.name.isEmpty() || units->structured) ? 8 : 6)
                         - 3 * int(units->doubts.size());
            else if (!line.bare)
                score -= 4;
        }
        for (const Token &token : vocabulary.read(source.text)) {
            const QString period = periodOf(folded(token.text));
            score +=
                (token.term && token.term->certain ? 1 : 0)
                + (!period.isEmpty() && (period == rules->id.text() || period == rules->basedOn.text()) ? 5
                                                                                                        : 0);
        }
    }
    return score;
}

} // namespace

std::optional<SharedRules> rulesNamedBy(const Statement &statement, const QList<SharedRules> &ownRules)
{
    const std::optional<QString> mark = detailValue(statement.details, u"mark");
    for (const SharedRules &rules : ownRules) {
        if (mark ? markOfRules(rules) == *mark : rules->id.text() == statement.name)
            return rules;
    }
    if (mark)
        return std::nullopt;
    if (const std::optional<SharedRules> builtIn = builtInRules(DocumentId(statement.name.toLower())))
        return builtIn;
    const QString key = keyOf(statement.name);
    constexpr int shortestPart = 5;
    QList<SharedRules> near;
    for (const SharedRules &rules : ownRules + allBuiltInRules()) {
        const QStringList keys{keyOf(rules->id.text()), keyOf(rules->name.source),
                               keyOf(rules->name.shown())};
        if (keys.contains(key))
            return rules;
        if (key.size() >= shortestPart && !keys.filter(key).isEmpty())
            near.append(rules);
    }
    return near.size() == 1 ? std::optional(near.first()) : std::nullopt;
}

SharedRules bestRulesFor(const SourceLines &lines, const ReadOptions &options)
{
    std::optional<std::pair<int, SharedRules>> best;
    for (const SharedRules &rules : allBuiltInRules() + options.ownRules) {
        const int score = suitability(lines, rules, options.meanings);
        if (!best || score > best->first)
            best = {score, rules};
    }
    return best->second;
}

} // namespace vaward::lists
