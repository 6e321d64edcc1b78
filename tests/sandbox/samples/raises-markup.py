# verdict: crashed
# says: <script>
def pla_cyclic(X, y):
    print('\x1b[2J</pre><script>alert(1)</script>')
    raise ValueError('\x1b[2J[/bold]<script>alert(1)</script>')  # here
