# Runs dicelab from PowerShell, which would hand a word such as 4d10>=8 to dicelab.cmd with no quotes around it.
# Options for Java itself go in DICELAB_JAVA_OPTS.

# Whatever the caller has chosen, a line on standard error or an exit code is no reason to stop here.
$ErrorActionPreference = 'Continue'
$PSNativeCommandUseErrorActionPreference = $false
# The only way of Windows PowerShell 5.1, so that one way of quoting serves all versions.
$PSNativeCommandArgumentPassing = 'Legacy'

function Stop-Launch($problem) {
    [Console]::Error.WriteLine("error: $problem")
    exit 4
}

# PowerShell reads 50,60 as a list, and 007 as a number. Outside a list, that still knows how it was typed.
function Get-Typed($word) {
    if ($word -is [array]) { return ($word | ForEach-Object { Get-Typed $_ }) -join ',' }
    $word.psobject.ToString()
}

function Get-Escaped([string] $word) {
    if ($word -eq '') { '""' } else { $word -replace '(\\*)"', '$1$1\"' }
}

$name = if ($env:JAVA_HOME) { Join-Path $env:JAVA_HOME 'bin/java' } else { 'java' }
$java = Get-Command ([WildcardPattern]::Escape($name)) -CommandType Application -ErrorAction Ignore | Select-Object -First 1
if (-not $java) { Stop-Launch 'Java was not found; install version 17 or newer, or set JAVA_HOME' }

$jar = Join-Path (Split-Path $PSScriptRoot) 'dicelab.jar'
$own = @("@$(Join-Path $PSScriptRoot 'java.options')", "-Ddicelab.launcher=$PSCommandPath")
$users = @(-split $env:DICELAB_JAVA_OPTS)

# A Java that cannot start exits with 1, which here means that the answer is no. So it is tried first.
# It refuses two collectors, so ours gives way to the user's.
foreach ($options in ($own + '-XX:+UseSerialGC' + $users), ($own + $users)) {
    $said = & $java @options -cp $jar dev.dicelab.cli.TrialStart 2>&1
    if ($LASTEXITCODE -eq 42) { break }
}
if ($LASTEXITCODE -ne 42) {
    $said | ForEach-Object { [Console]::Error.WriteLine("$_") }
    Stop-Launch ('Java cannot start dicelab. It needs Java 17 or newer, and sound options in DICELAB_JAVA_OPTS, ' +
        'JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS.')
}

$culture = [cultureinfo]::CurrentCulture
$encoding = [Console]::OutputEncoding
try {
    # Or else 0.5 would become 0,5 in much of the world.
    [Threading.Thread]::CurrentThread.CurrentCulture = [cultureinfo]::InvariantCulture
    $words = @(for ($i = 0; $i -lt $args.Count; $i++) { Get-Escaped (Get-Typed $args[$i]) })
    # Text that passes through a pipe of PowerShell's is encoded and decoded by these.
    $OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
    if ($MyInvocation.ExpectingInput) {
        $input | & $java @options -jar $jar @words
    } else {
        & $java @options -jar $jar @words
    }
} finally {
    [Threading.Thread]::CurrentThread.CurrentCulture = $culture
    [Console]::OutputEncoding = $encoding
}
exit $LASTEXITCODE
