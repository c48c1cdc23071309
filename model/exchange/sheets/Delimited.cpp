#include "model/exchange/sheets/Delimited.h"

#include "model/exchange/sheets/Columns.h"
#include "model/lists/ListLimits.h"
#include "rules/base/DelimitedText.h"

#include <QLocale>
#include <QRegularExpression>

namespace vaward::sheets {
namespace {

bool looksLikeFormula(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front());
}

/// The Swiss have a decimal point, and semicolons all the same.
bool expectsSemicolons(const QLocale &locale)
{
    return locale.decimalPoint() == u',' || locale.territory() == QLocale::Switzerland;
}

} // namespace

std::optional<char> separatorOf(const QString &text, bool surelyTable)
{
    const QString start = text.left(8000);
    std::optional<char> best;
    std::pair<qsizetype, qsizetype> bestScore;
    for (const char separator : {'\t', ';', ',', '|'}) {
        if (!start.contains(QLatin1Char(separator)))
            continue;
        std::pair<qsizetype, qsizetype> score;
        for (DelimitedText rows(start, QLatin1Char(separator)); const auto row = rows.nextRow();) {
            score.first = std::max(score.first, knownHeadings({row->line, row->cells}));
            score.second += surelyTable && row->cells.size() > 1;
        }
        if (score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    return best;
}

Result<Sheet> readDelimited(const QString &text, char separator)
{
    Sheet sheet{.delimited = true};
    SheetBudget budget;
    for (DelimitedText rows(text, QLatin1Char(separator), limits::columnsInSheet);
         auto row = rows.nextRow();) {
        if (row->cells.size() > limits::columnsInSheet)
            return failure(tooManyColumns(row->line));
        for (QString &cell : row->cells) {
            if (cell.startsWith(u'\'') && looksLikeFormula(cell))
                cell.remove(0, 1);
        }
        if (const Result<> added = budget.addRow(sheet, {row->line, row->cells}); !added)
            return failure(added.error());
    }
    return sheet;
}

QByteArray csvBytes(const QList<QStringList> &rows)
{
    static const QRegularExpression special(R"([",;\n\r\t|])");
    const char separator = expectsSemicolons(QLocale()) || expectsSemicolons(QLocale::system()) ? ';' : ',';
    QByteArray bytes = "\xEF\xBB\xBF";
    for (const QStringList &row : rows) {
        QByteArrayList cells;
        for (const QString &cell : row) {
            QByteArray plain = (looksLikeFormula(cell) ? "'" : "") + cell.toUtf8();
            cells.append(cell.contains(special) ? '"' + plain.replace('"', "\"\"") + '"' : plain);
        }
        bytes += cells.join(separator) + "\r\n";
    }
    return bytes;
}

} // namespace vaward::sheets
