using System.Diagnostics;

/// <summary>Adds up the time that TTS scripts run, without what the stand-in and the bridge do for them.</summary>
sealed class ScriptClock
{
    readonly Stopwatch watch = new();

    public double Milliseconds => watch.Elapsed.TotalMilliseconds;

    /// <summary>Starts or stops the clock until the result is disposed of.</summary>
    public Span Set(bool running)
    {
        var span = new Span(this, watch.IsRunning);
        if (running) watch.Start();
        else watch.Stop();
        return span;
    }

    public readonly struct Span(ScriptClock clock, bool was) : IDisposable
    {
        public void Dispose() => clock.Set(was);
    }
}
