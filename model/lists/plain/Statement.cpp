#include "model/lists/plain/Statement.h"

#include "model/lists/plain/PlainNames.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

using StatementKind = Statement::Kind;

/// The first for each kind is the one that is written.
constexpr std::pair<StatementKind, const char *> keywords[] = {
    {StatementKind::Army, "Army"},
    {StatementKind::Army, "Army name"},
    {StatementKind::Army, "Armee"},
    {StatementKind::Rules, "Rules"},
    {StatementKind::Rules, "Rule set"},
    {StatementKind::Rules, "Ruleset"},
    {StatementKind::Rules, "Regeln"},
    {StatementKind::OwnType, "Own type"},
    {StatementKind::OwnAbility, "Own ability"},
    {StatementKind::OwnSpell, "Own spell"},
    {StatementKind::Division, "Division"},
    {StatementKind::Division, "Abteilung"},
    {StatementKind::Commander, "Commander"},
    {StatementKind::General, "General"},
    {StatementKind::Character, "Character"},
    {StatementKind::Character, "Personality"},
    {StatementKind::Units, "Units"},
    {StatementKind::Notes, "Notes"},
    {StatementKind::Notes, "Note"},
};

/// Moves the last bracket of `text`, if it ends in one, into the statement; returns what is before it.
QStringView takeDetails(QStringView text, Statement &statement)
{
    qsizetype opening = findOutsideQuotes(text, u"(");
    while (opening >= 0) {
        const qsizetype closing = findOutsideQuotes(text, u")", opening + 1);
        if (closing == text.size() - 1)
            break;
        opening = closing < 0 ? -1 : findOutsideQuotes(text, u"(", closing + 1);
    }
    if (opening < 0)
        return text;
    for (const QString &detail : splitOutsideQuotes(text.sliced(opening + 1).chopped(1), u';')) {
        if (const std::optional<QString> note = detailValue({detail}, u"note"))
            statement.notes = *note;
        else
            statement.details.append(detail);
    }
    return text.first(opening).trimmed();
}

std::optional<Statement> parseUnits(const QRegularExpressionMatch &match)
{
    Statement statement{.count = match.capturedView(1).toInt()};
    const QString rest = match.captured(2);
    const QStringView head = takeDetails(rest, statement);
    const qsizetype dash = findOutsideQuotes(head, u" - ");
    statement.type = unquoted(dash < 0 ? head : head.sliced(dash + 3));
    if (dash >= 0) {
        const QStringView name = head.first(dash).trimmed();
        statement.name = unquoted(name);
        // Such a name may hold more units, a quality or a character.
        static const QRegularExpression more(
            R"([,;:("]|\b\d+ ?[xX×*]? |\b[xX] ?\d|\b(?:with|led by|under) )");
        if (!isQuoted(name) && statement.name.contains(more))
            return std::nullopt;
    }
    return statement;
}

} // namespace

QString keywordOf(Statement::Kind kind)
{
    return std::ranges::find(keywords, kind, &std::pair<StatementKind, const char *>::first)->second;
}

std::optional<Statement::Kind> kindOfKeyword(const QString &keyword)
{
    for (const auto &[kind, word] : keywords) {
        if (keyword.compare(QLatin1String(word), Qt::CaseInsensitive) == 0)
            return kind;
    }
    return std::nullopt;
}

std::optional<Statement> parseStatement(const QString &line)
{
    static const QRegularExpression units(R"(\A([0-9]{1,9}) x (.+)\z)");
    if (const QRegularExpressionMatch match = units.match(line); match.hasMatch())
        return parseUnits(match);

    const qsizetype colon = line.indexOf(u':');
    const std::optional<StatementKind> kind =
        colon > 0 ? kindOfKeyword(line.first(colon).trimmed()) : std::nullopt;
    if (!kind || kind == StatementKind::Units)
        return std::nullopt;
    Statement statement{.kind = *kind};
    const QStringView rest = QStringView(line).sliced(colon + 1).trimmed();
    const QStringView name = kind == StatementKind::Notes ? rest : takeDetails(rest, statement);
    statement.name = unquoted(name);
    statement.literal = isQuoted(name);
    return statement;
}

QString plainLine(const Statement &statement)
{
    QString line;
    if (statement.kind == StatementKind::Rules) {
        static const QRegularExpression id(R"(\A[\w-]+\z)");
        line = "Rules: " + (statement.name.contains(id) ? statement.name : inQuotes(statement.name));
    } else if (statement.kind != StatementKind::Units) {
        line = keywordOf(statement.kind) + ": " + quotedIfNeeded(statement.name);
    } else {
        line = QString::number(statement.count) + " x ";
        if (!statement.name.isEmpty())
            line += quotedIfNeeded(statement.name) + " - ";
        line += quotedIfNeeded(statement.type);
    }
    QStringList details = statement.details;
    if (!statement.notes.isEmpty())
        details.append("note: " + inQuotes(statement.notes));
    return details.isEmpty() ? line : line + " (" + details.join("; ") + ')';
}

std::optional<QString> detailValue(const QStringList &details, QStringView key)
{
    for (const QString &detail : details) {
        if (detail.startsWith(key, Qt::CaseInsensitive)
            && QStringView(detail).sliced(key.size()).startsWith(u':'))
            return unquoted(QStringView(detail).sliced(key.size() + 1));
    }
    return std::nullopt;
}

} // namespace vaward::lists
