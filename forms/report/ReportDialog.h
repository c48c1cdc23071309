#pragma once

#include "model/report/BattleReport.h"
#include "rules/base/Result.h"

#include <QDialog>

class QLabel;

namespace vaward {

/// Shows a battle report, and saves or prints it.
class ReportDialog : public QDialog
{
public:
    explicit ReportDialog(BattleReport report, QWidget *parent = nullptr);

private:
    enum class Format { Html, Markdown, Pdf };

    QWidget *makeView();
    void save(Format format);
    Result<> write(Format format, const QString &path) const;
    void print();
    void tell(const Result<> &result, const QString &success);

    BattleReport m_report;
    QLabel *m_status;
};

} // namespace vaward
