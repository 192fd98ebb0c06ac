"""Takes a workbook on standard input, and prints its visible sheets as JSON."""

import io
import sys
import zipfile

import msgspec

from companion.text.sheets.cells import Sheet

_MOST_MEMORY_BYTES = 600 << 20
_MOST_OUTPUT_BYTES = 20 << 20


def _sheets(data: bytes) -> list[Sheet]:
    """Reads a workbook of any kind. Each library is slow to import, so only the needed one is."""
    if not data.startswith(b"PK"):
        from companion.text.sheets.workbook.old_excel import read_xls

        return read_xls(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():
        from companion.text.sheets.workbook.open_document import read_ods

        return read_ods(archive.read("content.xml"))
    if "xl/workbook.bin" in archive.namelist():
        from companion.text.sheets.workbook.old_excel import read_without_formats

        return read_without_formats(data)
    from companion.text.sheets.workbook.excel import read_xlsx

    return read_xlsx(data)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_BYTES, _MOST_MEMORY_BYTES))
    elif sys.platform == "win32":
        import win32api
        import win32job

        job, kind = win32job.CreateJobObject(None, ""), win32job.JobObjectExtendedLimitInformation
        limits = win32job.QueryInformationJobObject(job, kind)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_PROCESS_MEMORY
        limits["ProcessMemoryLimit"] = _MOST_MEMORY_BYTES
        win32job.SetInformationJobObject(job, kind, limits)
        win32job.AssignProcessToJobObject(job, win32api.GetCurrentProcess())


def main() -> None:
    _limit_memory()
    # openpyxl does without these, and importing them would take a third of the time.
    sys.modules.update(dict.fromkeys(["numpy", "PIL"]))  # type: ignore[arg-type]
    output = msgspec.json.encode(_sheets(sys.stdin.buffer.read()))
    if len(output) > _MOST_OUTPUT_BYTES:
        sys.exit("too many cells")
    sys.stdout.buffer.write(output)


if __name__ == "__main__":
    main()
