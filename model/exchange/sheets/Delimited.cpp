#include "model/exchange/sheets/Delimited.h"

#include "model/exchange/sheets/Columns.h"
#include "model/lists/ListLimits.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <csv.h>

namespace vaward::sheets {
namespace {

bool looksLikeFormula(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front());
}

/// What libcsv's callbacks fill.
struct CsvTarget
{
    Sheet sheet{.delimited = true};
    SheetBudget budget;
    Row row{1};
    int linesInRow = 1;
    std::optional<Error> error;

    static void takeCell(void *bytes, size_t size, void *data)
    {
        auto &target = *static_cast<CsvTarget *>(data);
        QString cell = QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size));
        target.linesInRow += int(cell.count(u'\n'));
        if (cell.startsWith(u'\'') && looksLikeFormula(cell))
            cell.remove(0, 1);
        if (target.row.cells.size() < limits::columnsInSheet)
            target.row.cells.append(cell);
        else if (!cell.isEmpty() && !target.error)
            target.error = tooManyColumns(target.row.number);
    }

    static void endRow(int, void *data)
    {
        auto &target = *static_cast<CsvTarget *>(data);
        const Row row = std::exchange(target.row, {target.row.number + std::exchange(target.linesInRow, 1)});
        if (const Result<> added = target.budget.addRow(target.sheet, row); !added && !target.error)
            target.error = added.error();
    }
};

CsvTarget parsedCsv(const QString &text, char separator)
{
    constexpr qsizetype block = 1 << 16;
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    CsvTarget target;
    csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, uchar(separator));
    csv_set_blk_size(&parser, 1 << 20);
    csv_set_space_func(&parser, [](uchar letter) { return int(letter == ' '); });
    for (qsizetype at = 0; at < bytes.size() && !target.error; at += block)
        csv_parse(&parser, bytes.constData() + at, size_t(std::min(block, bytes.size() - at)),
                  CsvTarget::takeCell, CsvTarget::endRow, &target);
    // A stray quotation mark inside a cell is harmless; one that is never closed would swallow the rest.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, CsvTarget::takeCell, CsvTarget::endRow, &target) != 0 && !target.error)
        target.error = Error{Tr::tr("Line %1: a quotation mark is never closed.").arg(target.row.number)};
    return target;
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
        for (const Row &row : parsedCsv(start, separator).sheet.rows) {
            score.first = std::max(score.first, knownHeadings(row));
            score.second += surelyTable && row.cells.size() > 1;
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
    const CsvTarget target = parsedCsv(text, separator);
    if (target.error)
        return failure(*target.error);
    return target.sheet;
}

QByteArray csvBytes(const QList<QStringList> &rows)
{
    static const QRegularExpression special(R"([",;\n\r\t|])");
    QByteArray bytes = "\xEF\xBB\xBF";
    for (const QStringList &row : rows) {
        QByteArrayList cells;
        for (const QString &cell : row) {
            const QByteArray plain = (looksLikeFormula(cell) ? "'" : "") + cell.toUtf8();
            QByteArray quoted(2 * plain.size() + 2, 0);
            quoted.resize(qsizetype(
                csv_write(quoted.data(), size_t(quoted.size()), plain.constData(), size_t(plain.size()))));
            cells.append(cell.contains(special) ? quoted : plain);
        }
        bytes += cells.join(',') + "\r\n";
    }
    return bytes;
}

} // namespace vaward::sheets
