/* Runs a Windows program under Wine, and passes what it draws to the terminal untouched.
 *
 * Wine's console prints escape sequences as text, and breaks them at the window's edge. So the
 * program draws into a pipe that is named as MSYS2 names its terminals, which Rust takes for one.
 * Keys, modes and the window's size still come from the console.
 */
#include <stdio.h>
#include <windows.h>

static BOOL WINAPI leave_to_the_program(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    SetConsoleCtrlHandler(leave_to_the_program, TRUE);
    char name[64], bytes[4096];
    snprintf(name, sizeof name, "\\\\.\\pipe\\msys-%lu-pty0-to-master", GetCurrentProcessId());
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE drawn = CreateNamedPipeA(name, PIPE_ACCESS_INBOUND, 0, 1, 0, sizeof bytes, 0, NULL);
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = CreateFileA(name, GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };

    /* The program's command line is ours, less our own quoted path. */
    wchar_t *command = wcschr(GetCommandLineW() + 1, L'"') + 2;
    PROCESS_INFORMATION program;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &program)) {
        fprintf(stderr, "cannot start the program: error %lu\n", GetLastError());
        return 127;
    }
    CloseHandle(start.hStdOutput);

    DWORD count, status;
    while (ReadFile(drawn, bytes, sizeof bytes, &count, NULL)) {
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, count, &count, NULL);
    }
    WaitForSingleObject(program.hProcess, INFINITE);
    GetExitCodeProcess(program.hProcess, &status);
    return status;
}
