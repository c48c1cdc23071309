#include "tests/model/lists/ListSummary.h"

#include "rules/set/BuiltInRules.h"

namespace vaward {
namespace {

QString troopsSummary(const Army &army)
{
    QStringList kinds;
    QMap<QString, int> counts;
    for (const Entry &entry : army.entries) {
        const QString kind = (entry.quality.text() + ' ' + entry.type.text()).trimmed();
        if (!kinds.contains(kind))
            kinds.append(kind);
        counts[kind] += entry.count();
    }
    for (QString &kind : kinds)
        kind = QString::number(counts[kind]) + ' ' + kind;
    return kinds.join(", ");
}

} // namespace

QStringList summaryOf(const Reading &reading)
{
    QStringList lines;
    for (const Army &army : reading.armies()) {
        QString line = army.name + ": " + troopsSummary(army);
        QStringList divisions;
        for (const Division &division : army.divisions)
            divisions.append(division.name + ' ' + QString::number(army.unitCount(division.id)));
        QStringList characters;
        for (const Character &character : army.characters)
            characters.append(character.name);
        if (!divisions.isEmpty())
            line += " [" + divisions.join("; ") + ']';
        if (!characters.isEmpty())
            line += " {" + characters.join("; ") + '}';
        for (const ListFinding &finding : reading.findings) {
            if (finding.document == lines.size() && finding.level != Level::Note)
                line += " !" + finding.code;
        }
        lines.append(line);
    }
    QString unread;
    for (const ListLine &line : reading.linesThatAre(ListLine::Status::Unread))
        unread += ' ' + QString::number(line.number);
    return unread.isEmpty() ? lines : lines << "unread" + unread;
}

ReadOptions underRules(const QString &id, const Meanings &meanings)
{
    return {.rules = builtInRules(DocumentId(id)).value(), .meanings = meanings, .untitled = "List"};
}

} // namespace vaward
