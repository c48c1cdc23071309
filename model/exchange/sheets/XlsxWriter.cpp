#include "model/document/Files.h"
#include "model/exchange/sheets/Workbook.h"
#include "rules/base/Tr.h"

#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace vaward::sheets {
namespace {

lxw_error fillWorksheet(lxw_workbook *workbook, const QList<QStringList> &rows, int numberColumn)
{
    constexpr qsizetype widest = 48;
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, "Army");
    lxw_format *heading = workbook_add_format(workbook);
    lxw_format *text = workbook_add_format(workbook);
    if (!sheet || !heading || !text)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    format_set_bold(heading);
    format_set_bottom(heading, LXW_BORDER_THIN);
    // As text, a name that begins with "=" is no formula even once it is edited.
    format_set_num_format(text, "@");
    worksheet_freeze_panes(sheet, 1, 0);
    const auto columns = lxw_col_t(rows.first().size());
    for (lxw_col_t column = 0; column < columns; ++column) {
        qsizetype width = 0;
        for (lxw_row_t row = 0; row < lxw_row_t(rows.size()); ++row) {
            const QString &cell = rows[row][column];
            width = std::max(width, cell.size());
            if (cell.isEmpty())
                continue;
            const lxw_error error = row > 0 && column == numberColumn
                                        ? worksheet_write_number(sheet, row, column, cell.toInt(), nullptr)
                                        : worksheet_write_string(sheet, row, column, qUtf8Printable(cell),
                                                                 row == 0 ? heading : text);
            if (error != LXW_NO_ERROR)
                return error;
        }
        worksheet_set_column(sheet, column, column, double(std::min(width, widest) + 2), nullptr);
    }
    return LXW_NO_ERROR;
}

} // namespace

Result<QByteArray> xlsxBytes(const QList<QStringList> &rows, int numberColumn)
{
    const auto refused = [](const QString &cause) {
        return failure(Tr::tr("Cannot make the spreadsheet: %1").arg(cause));
    };
    // The library writes only to a file.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return refused(folder.errorString());
    const QString path = folder.filePath("army.xlsx");
    QByteArray scratch = QFile::encodeName(folder.path());
    lxw_workbook_options options{.tmpdir = scratch.data()};
    lxw_workbook *workbook = workbook_new_opt(QFile::encodeName(path).constData(), &options);
    if (!workbook)
        return refused(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    const lxw_error filled = fillWorksheet(workbook, rows, numberColumn);
    const lxw_error closed = workbook_close(workbook);
    if (filled != LXW_NO_ERROR || closed != LXW_NO_ERROR)
        return refused(lxw_strerror(filled != LXW_NO_ERROR ? filled : closed));
    // It does not notice when a full disk cuts one of its parts short.
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return Archive::open(bytes)
            .and_then([](Archive archive) { return readXlsx(archive, xlsxWorkbookIn(archive)); })
            .map([&](const auto &) { return bytes; });
    });
}

} // namespace vaward::sheets
